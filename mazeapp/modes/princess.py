"""HDU 1026: the least time past monsters."""

import re
from collections.abc import Iterator, Mapping
from itertools import count, pairwise
from typing import ClassVar

import numpy as np

from mazeapp.errors import CannotHold, quoted
from mazeapp.language import phrase, tr
from mazeapp.maze import FLOOR, MONSTERS, WALL, Cell, Maze, Route, frozen
from mazeapp.modes import units
from mazeapp.modes.faults import Fault, Kind, Line, Walker, expect_wording, missing_after
from mazeapp.modes.mode import Mode, terrain_entered
from mazeapp.modes.parts import Indices, Limits, Marks, MarkStyle, Solution, Verdict
from mazeapp.modes.scanner import Scanner
from mazeapp.search.board import Outcome
from mazeapp.search.rules import Rules
from mazeapp.search.seconds import least_seconds
from mazeapp.search.stop import Stop

_OPENING = "It takes {} seconds to reach the target position, let me show you the way."
_MOVE, _FIGHT, _CLOSING = "{}s:({},{})->({},{})", "{}s:FIGHT AT ({},{})", "FINISH"
_NUMBER = re.compile(r"(?<![0-9])-?[0-9]{1,12}(?![0-9])")


def _hit_points(terrain: int) -> int:
    return terrain if terrain in MONSTERS else 0


class PrincessRules(Rules):
    def enter(self, layer: int, terrain: int, direction: int) -> tuple[int, float] | None:
        return layer, 1 + _hit_points(terrain)


class Princess(Mode):
    name, aliases = "princess", ("hdu1026",)
    title = phrase("Princess (HDU 1026)")
    summary = phrase("Fastest way; a monster adds its hit points in seconds.")
    limits = Limits(sides=range(2, 101), corner_to_corner=True)
    letters: ClassVar[Mapping[str, int]] = {".": FLOOR, "X": WALL, **{str(points): points for points in MONSTERS}}
    end_letters = ""
    wall_name = phrase("Trap")
    no = "God please help our poor hero."
    output_narrates = True

    def rules(self, maze: Maze) -> Rules:
        return PrincessRules(maze)

    def search(self, maze: Maze, start: Cell, goal: Cell, stop: Stop) -> Outcome:
        return least_seconds(maze.grid, start, goal, stop)

    def cost(self, maze: Maze, route: Route) -> float:
        return len(route) - 1 + int(self.pauses(maze, route).sum())

    def pauses(self, maze: Maze, route: Route) -> Indices:
        terrain = terrain_entered(maze, route)
        return (terrain * (terrain <= MONSTERS[-1])).astype(np.int64)

    def marks(self, maze: Maze, route: Route) -> Marks:
        return Marks(MarkStyle.FIGHT, np.flatnonzero(self.pauses(maze, route)))

    def amount(self, cost: float) -> str:
        return units.seconds(int(cost))

    def tally(self, moments: int, steps: int, marks: int) -> str:
        fighting = tr("{seconds} of fighting", seconds=units.seconds(moments - steps))
        return units.both(units.steps(steps), fighting if moments > steps else tr("no fights"))

    def verdict(self, maze: Maze, route: Route) -> Verdict:
        seconds = int(self.cost(maze, route))
        headline = tr("Reached in {amount}", amount=self.amount(seconds))
        return Verdict(headline, self.tally(seconds, len(route) - 1, 0), tr("{n} s", n=seconds))

    def notes(self, maze: Maze) -> list[str]:
        is_guarded = maze.start and _hit_points(maze.grid.item(maze.start))
        return super().notes(maze) + ([tr("The monster on the start is not fought.")] if is_guarded else [])

    def read_case(self, scanner: Scanner) -> Maze:
        rows, columns = scanner.numbers(2, tr("the numbers of rows and columns"))
        grid = frozen(scanner.grid(rows, columns, self.letters))
        return Maze(grid, mode=self.name, start=(0, 0), goal=(rows - 1, columns - 1))

    def write_case(self, maze: Maze) -> list[str]:
        if (maze.start, maze.goal) != ((0, 0), (maze.size[0] - 1, maze.size[1] - 1)):
            raise CannotHold(tr("the start must be the top left corner and the goal the bottom right"))
        return super().write_case(maze)

    def output(self, maze: Maze, solution: Solution) -> Iterator[str]:
        yield _OPENING.format(solution.cost) if solution.solved else self.no
        clock = count(1)
        for origin, cell in pairwise(solution.route):
            yield _MOVE.format(next(clock), *origin, *cell)
            for _ in range(_hit_points(maze.grid.item(cell))):
                yield _FIGHT.format(next(clock), *cell)
        yield _CLOSING

    def claims_a_way(self, maze: Maze, text: str) -> bool | None:
        words = set(text.lower().replace(".", " ").split())
        if words & {"god", "poor", "hero"}:
            return False
        return True if words & {"takes", "take", "seconds", "target"} else None

    def is_whole(self, maze: Maze, answer: list[str]) -> bool:
        return _CLOSING in answer[-1].upper()

    def check_way(self, maze: Maze, best: Solution, lines: list[Line], walker: Walker) -> None:
        opening, *rest = lines
        total = next(map(int, reversed(_NUMBER.findall(opening.text))), int(best.cost or 0))
        expect_wording(opening, _OPENING.format(total))
        story = next((index for index, line in enumerate(rest) if _CLOSING in line.text.upper()), len(rest))
        self._follow(maze, rest[:story], lines[min(story + 1, len(rest))].number, walker)
        walker.arrive(lines[story].number)
        walker.expect_total(total, self.amount, opening.number)
        walker.expect_best(best, self.amount, opening.number)
        if story == len(rest):
            raise missing_after(lines[-1], _CLOSING)
        expect_wording(rest[story], _CLOSING)

    def _follow(self, maze: Maze, lines: list[Line], next_line: int, walker: Walker) -> None:
        points = fought = 0  # of the monster underfoot

        def monster_fault(kind: Kind, line: int) -> Fault:
            facts = {"cell": self.counting.name(walker.here), "points": points, "times": units.times(fought)}
            if not points:
                message = tr("There is no monster to fight at {cell}.", **facts)
            elif not fought:
                message = tr("The monster at {cell} has {points} HP, but the route does not fight it.", **facts)
            else:
                message = tr("The monster at {cell} has {points} HP, but the route fights it {times}.", **facts)
            return Fault(kind, message, line, walker.here)

        for second, line in enumerate(lines, 1):
            form = _FIGHT if "FIGHT" in line.text.upper() else _MOVE
            numbers = [int(number) for number in _NUMBER.findall(line.text)]
            if len(numbers) != form.count("{}"):
                message = tr("Expected a step, a fight or FINISH, but found {found}.", found=quoted(line.text))
                raise Fault(Kind.WORDING, message, line.number)
            expect_wording(line, form.format(*numbers))
            self._expect_place((numbers[1], numbers[2]), line, walker)
            if form is _FIGHT:
                fought += 1
                if fought > points:
                    raise monster_fault(Kind.TOO_MANY_FIGHTS, line.number)
            elif fought < points:
                fault = monster_fault(Kind.TOO_FEW_FIGHTS, line.number)
                walker.sketch((numbers[3], numbers[4]))
                raise fault
            else:
                walker.step((numbers[3], numbers[4]), line.number)
                points, fought = _hit_points(maze.grid.item(walker.here)), 0
            if numbers[0] != second:
                message = tr("This is second {second}, but it is numbered {number}.", second=second, number=numbers[0])
                raise Fault(Kind.NUMBERING, message, line.number, walker.here)
        if fought < points:
            raise monster_fault(Kind.TOO_FEW_FIGHTS, next_line)

    def _expect_place(self, cell: Cell, line: Line, walker: Walker) -> None:
        if cell == walker.here:
            return
        places = {"cell": self.counting.name(cell), "here": self.counting.name(walker.here)}
        if len(walker.cells) == 1:
            message = tr("The route begins at {cell}, but the start is {here}.", **places)
            raise Fault(Kind.WRONG_START, message, line.number, walker.here)
        fault = Fault(
            Kind.JUMP, tr("The hero is at {here}, but this line has him at {cell}.", **places), line.number, walker.here
        )
        walker.sketch(cell)
        raise fault
