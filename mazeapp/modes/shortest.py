"""A plain maze, as in CSES "Labyrinth"; with diagonal moves, as in the Moving AI benchmarks."""

import math
import re
from collections.abc import Iterator

import numpy as np

from mazeapp.errors import CannotHold, MazeError, quoted
from mazeapp.language import phrase, tr
from mazeapp.maze import Cell, Maze, Route, moves_of
from mazeapp.modes import units
from mazeapp.modes.faults import Fault, Kind, Line, Walker, expect_wording
from mazeapp.modes.mode import Mode
from mazeapp.modes.parts import Limits, Parameter, Solution, Verdict
from mazeapp.modes.scanner import Scanner
from mazeapp.search.board import Outcome
from mazeapp.search.rules import DIRECTIONS, STRAIGHT, Rules
from mazeapp.search.steps import fewest_steps
from mazeapp.search.stop import Stop

DIAGONAL = Parameter("diagonal", phrase("Diagonal moves"), default=False)
_MOVES = dict(zip("UDLR", STRAIGHT, strict=True))
_LENGTH = re.compile(r"[0-9]{1,12}(\.[0-9]+)?")
_TOLERANCE = 1e-4


class DiagonalRules(Rules):
    directions = DIRECTIONS

    def enter(self, layer: int, terrain: int, direction: int) -> tuple[int, float] | None:
        return layer, 1 if direction < len(STRAIGHT) else math.sqrt(2)


class Shortest(Mode):
    name, aliases = "shortest", ("cses1193",)
    title = phrase("Shortest path")
    summary = phrase("The shortest way from the start to the goal.")
    parameters = (DIAGONAL,)
    limits = Limits(sides=range(1, 1001), cases=1)
    end_letters = "AB"

    def rules(self, maze: Maze) -> Rules:
        return DiagonalRules(maze) if DIAGONAL.of(maze) else Rules(maze)

    def search(self, maze: Maze, start: Cell, goal: Cell, stop: Stop) -> Outcome:
        if DIAGONAL.of(maze):
            return super().search(maze, start, goal, stop)
        return fewest_steps(maze.grid, start, goal, stop)

    def cost(self, maze: Maze, route: Route) -> float:
        if not DIAGONAL.of(maze):
            return len(route) - 1
        moves = moves_of(route)
        diagonals = int(np.count_nonzero(moves[:, 0] * moves[:, 1]))
        return len(moves) - diagonals + diagonals * math.sqrt(2)

    def verdict(self, maze: Maze, route: Route) -> Verdict:
        if not DIAGONAL.of(maze):
            return super().verdict(maze, route)._replace(detail=tr("No route is shorter."))
        length = f"{self.cost(maze, route):.2f}"
        detail = units.both(units.steps(len(route) - 1), tr("a diagonal counts √2"))
        return Verdict(tr("Shortest length: {length}", length=length), detail, length)

    def read_case(self, scanner: Scanner) -> Maze:
        maze = super().read_case(scanner)
        if not (maze.start and maze.goal):
            raise MazeError(tr("the maze needs both an A and a B"), scanner.line)
        return self.adopt(maze)

    def write_case(self, maze: Maze) -> list[str]:
        if not (maze.start and maze.goal):
            raise CannotHold(tr("it needs both a start and a goal"))
        return super().write_case(maze)

    def output(self, maze: Maze, solution: Solution) -> Iterator[str]:
        if not solution.solved:
            yield self.no
        elif DIAGONAL.of(maze):
            yield f"{solution.cost:.8f}"
        else:
            moves = moves_of(solution.route)
            letters = np.frombuffer(b"UL RD", np.uint8)[2 + 2 * moves[:, 0] + moves[:, 1]]
            yield from (self.yes, str(solution.cost), letters.tobytes().decode())

    def claims_a_way(self, maze: Maze, text: str) -> bool | None:
        return True if DIAGONAL.of(maze) and _LENGTH.fullmatch(text.strip()) else super().claims_a_way(maze, text)

    def is_whole(self, maze: Maze, answer: list[str]) -> bool:
        return bool(DIAGONAL.of(maze)) or len(answer) == (3 if self.claims_a_way(maze, answer[0]) else 1)

    def check_way(self, maze: Maze, best: Solution, lines: list[Line], walker: Walker) -> None:
        if DIAGONAL.of(maze):
            self._check_length(best, lines[0])
            return
        # A route of no steps has an empty last line, which may have been trimmed.
        opening, total, moves = (*lines, *[Line(lines[-1].number, "")] * 2)[:3]
        expect_wording(opening, self.yes)
        if not re.fullmatch(r"[0-9]{1,12}", total.text):
            message = tr("Expected the route's length, but found {found}.", found=quoted(total.text))
            raise Fault(Kind.WORDING, message, total.number)
        for letter in moves.text:
            if letter not in _MOVES:
                message = tr("{found} is none of the moves L, R, U and D.", found=quoted(letter))
                raise Fault(Kind.WORDING, message, moves.number, walker.here)
            down, right = _MOVES[letter]
            walker.step((walker.here[0] + down, walker.here[1] + right), moves.number)
        walker.arrive(moves.number)
        walker.expect_total(int(total.text), self.amount, total.number)
        walker.expect_best(best, self.amount, total.number)

    def _check_length(self, best: Solution, line: Line) -> None:
        right = f"{best.cost or 0:.8f}"
        if not _LENGTH.fullmatch(line.text):
            expect_wording(line, right)
        error = float(line.text) - (best.cost or 0)
        if best.solved and abs(error) > _TOLERANCE:
            message = tr("It says {said}, but the shortest length is {best}.", said=line.text[:30], best=right)
            raise Fault(Kind.SLOWER if error > 0 else Kind.WRONG_TOTAL, message, line.number)
