"""What a mode declares. A new one overrides only what differs from a plain maze with a yes-or-no answer."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

import numpy as np

from mazeapp.errors import CannotHold
from mazeapp.language import phrase, tr
from mazeapp.maze import DOG, FLOOR, MONSTERS, WALL, Cell, Grid, Maze, Route
from mazeapp.modes import units
from mazeapp.modes.faults import Line, Walker, expect_wording
from mazeapp.modes.parts import Counting, Indices, Limits, Marks, Parameter, Solution, Verdict
from mazeapp.modes.scanner import Scanner
from mazeapp.search.board import Outcome
from mazeapp.search.general import best_route
from mazeapp.search.rules import Rules
from mazeapp.search.stop import NEVER, Stop


class Mode:
    name: str
    aliases: tuple[str, ...] = ()
    title: str
    summary: str
    parameters: tuple[Parameter, ...] = ()
    # Whether a parameter rations something, so that `near_miss` and `tightened` have a meaning.
    has_allowance = False
    counting = Counting()
    limits = Limits(sides=range(1, 101))

    # The terrain that the mode knows, by its letter in judge text. Any other counts as floor.
    letters: ClassVar[Mapping[str, int]] = {".": FLOOR, "#": WALL}
    # The start's and the goal's letters, where judge text marks them in the grid.
    end_letters = "SG"
    floor_name, wall_name = phrase("Floor"), phrase("Wall")
    start_name, goal_name = phrase("Start"), phrase("Goal")
    wall_is_ape = False

    # Whether judge text begins with the number of cases.
    counts_cases = False
    yes, no = "YES", "NO"
    # Whether the judge's output has a line for each moment of the route, after its first.
    output_narrates = False

    # Rules and solving

    def rules(self, maze: Maze) -> Rules:
        return Rules(maze)

    def search(self, maze: Maze, start: Cell, goal: Cell, stop: Stop) -> Outcome:
        """A best route, by a kernel of the mode's own if it has one."""
        return best_route(self.rules(maze), start, goal, stop)

    def cost(self, maze: Maze, route: Route) -> float:
        return units.rounded(self.rules(maze).follow(route)[1])

    def near_miss(self, maze: Maze, start: Cell, goal: Cell, stop: Stop) -> Route:
        """The best route under the least allowance that permits any; empty if none does."""
        return Route()

    def tightened(self, maze: Maze, route: Route) -> Maze | None:
        """The maze with exactly the allowance that `route` uses; None if it cannot have that allowance."""
        return None

    def solve(self, maze: Maze, stop: Stop = NEVER) -> Solution:
        if not (maze.start and maze.goal) or self.obstacle(maze):
            return Solution(False, None, Route())
        route, reached = self.search(maze, maze.start, maze.goal, stop)
        return Solution(bool(route), self.cost(maze, route) if route else None, route, reached)

    def adopt(self, maze: Maze) -> Maze:
        """The same cells under this mode."""
        defaults = {parameter.name: parameter.default for parameter in self.parameters}
        return maze.replace(mode=self.name, parameters={**defaults, **maze.parameters})

    # Wording

    def task(self, maze: Maze) -> str:
        """The rules in a line, with the values of the parameters."""
        settings = [
            tr(parameter.label) if parameter.is_switch else f"{tr(parameter.label)}: {parameter.of(maze)}"
            for parameter in self.parameters
            if parameter.of(maze) or not parameter.is_switch
        ]
        return "  ".join([tr(self.summary), *settings])

    def amount(self, cost: float) -> str:
        return units.steps(units.rounded(cost))

    def verdict(self, maze: Maze, route: Route) -> Verdict:
        amount = self.amount(self.cost(maze, route))
        return Verdict(tr("Reached in {amount}", amount=amount), "", amount)

    def refusal(self, maze: Maze, near_miss: Route) -> Verdict:
        return Verdict(tr("No way to the goal"), tr("The shaded cells are all that can be reached."), tr("no way"))

    def marks(self, maze: Maze, route: Route) -> Marks:
        return Marks()

    def pauses(self, maze: Maze, route: Route) -> Indices:
        """How many moments the walker stays on each cell of the route."""
        return np.zeros(len(route), np.int64)

    def tally(self, moments: int, steps: int, marks: int) -> str:
        """The running count, part of the way along a route."""
        return units.steps(steps)

    def terrain_name(self, terrain: int) -> str:
        if terrain in MONSTERS:
            return tr("Monster, {points} HP", points=terrain)
        return tr("Dog") if terrain == DOG else tr(self.wall_name if terrain == WALL else self.floor_name)

    def describe(self, maze: Maze, cell: Cell) -> str:
        """A cell's coordinates, and all that is on it."""
        ends = [tr(name) for name, end in ((self.start_name, maze.start), (self.goal_name, maze.goal)) if end == cell]
        return "  ·  ".join([self.counting.name(cell), *ends, self.terrain_name(maze.grid.item(cell))])

    def obstacle(self, maze: Maze) -> str | None:
        """Why there is nothing to search for."""
        if not (maze.start or maze.goal):
            return tr("There is no start and no goal")
        if not (maze.start and maze.goal):
            return tr("There is no goal") if maze.start else tr("There is no start")
        if maze.grid[maze.start] == WALL:
            return tr("The start is on a wall")
        return tr("The goal is on a wall") if maze.grid[maze.goal] == WALL else None

    def notes(self, maze: Maze) -> list[str]:
        notes = [tr("{what} count as floor in this mode.", what=name) for name in self._foreign_terrain(maze.grid)]
        if not all(side in self.limits.sides for side in maze.size):
            least, most = self.limits.sides[0], self.limits.sides[-1]
            notes.append(tr("The judge would not take this size: {least} to {most} a side.", least=least, most=most))
        for parameter in self.parameters:
            if parameter.judged and parameter.of(maze) not in parameter.judged:
                least, most = parameter.judged[0], parameter.judged[-1]
                notes.append(tr("The judge's own limit is from {least} to {most}.", least=least, most=most))
        return notes

    def _foreign_terrain(self, grid: Grid) -> list[str]:
        known, names = self.letters.values(), []
        if DOG not in known and (grid == DOG).any():
            names.append(tr("Dogs"))
        if MONSTERS[0] not in known and (grid - np.uint8(1)).min() < len(MONSTERS):
            names.append(tr("Monsters"))
        return names

    # Judge input

    def read_case(self, scanner: Scanner) -> Maze:
        rows, columns = scanner.numbers(2, tr("the numbers of rows and columns"))
        grid, start, goal = scanner.marked_grid(rows, columns, self.letters, self.end_letters)
        return Maze(grid, mode=self.name, start=start, goal=goal)

    def write_case(self, maze: Maze) -> list[str]:
        """Raises CannotHold if judge text has no way to say something in the maze."""
        return ["{} {}".format(*maze.size), *self.rows(maze)]

    def rows(self, maze: Maze) -> list[str]:
        for name in self._foreign_terrain(maze.grid):
            raise CannotHold(tr("{what} have no letter in this mode", what=name))
        for parameter in self.parameters:
            if not parameter.judged and parameter.of(maze) != parameter.default:
                raise CannotHold(
                    tr("it has no place for {name}={value}", name=parameter.name, value=str(parameter.of(maze)).lower())
                )
        if self.end_letters and hides_an_end(maze):
            raise CannotHold(tr("the start and the goal each need a floor cell of their own"))
        return lettered(maze, self.letters, self.end_letters)

    # Judge output

    def output(self, maze: Maze, solution: Solution) -> Iterator[str]:
        yield self.yes if solution.solved else self.no

    def claims_a_way(self, maze: Maze, text: str) -> bool | None:
        """What a line says if it opens an answer, however it is spelled; None if it opens none."""
        return {self.yes.lower(): True, self.no.lower(): False}.get(text.strip(" .!").lower())

    def is_whole(self, maze: Maze, answer: list[str]) -> bool:
        """Whether no more lines belong to an answer that has begun."""
        return True

    def check_way(self, maze: Maze, best: Solution, lines: list[Line], walker: Walker) -> None:
        """Raise the first Fault of an answer that claims a way."""
        expect_wording(lines[0], self.yes)


def hides_an_end(maze: Maze) -> bool:
    """Whether writing the ends as letters in the grid would lose something."""
    ends = [end for end in (maze.start, maze.goal) if end]
    return len(set(ends)) < len(ends) or any(maze.grid[end] != FLOOR for end in ends)


def lettered(maze: Maze, letters: Mapping[str, int], end_letters: str = "") -> list[str]:
    table = bytes.maketrans(bytes(letters.values()), "".join(letters).encode())
    rows = [row.tobytes().translate(table).decode() for row in maze.grid]
    for end, letter in zip((maze.start, maze.goal), end_letters, strict=False):
        if end:
            row, column = end
            rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
    return rows


def terrain_entered(maze: Maze, route: Route) -> Grid:
    """The terrain at each cell of a route; floor at its first, which is not entered."""
    points = np.asarray(route)
    terrain: Grid = maze.grid[points[:, 0], points[:, 1]]
    terrain[:1] = FLOOR
    return terrain
