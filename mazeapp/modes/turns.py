"""HDU 1728: reach the goal with at most k turns."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from mazeapp.errors import CannotHold, MazeError
from mazeapp.language import phrase, tr
from mazeapp.maze import FLOOR, WALL, Box, Cell, Maze, Route, frozen, with_parameters
from mazeapp.modes import units
from mazeapp.modes.mode import Mode
from mazeapp.modes.parts import Counting, Limits, Marks, MarkStyle, Parameter, Verdict
from mazeapp.modes.scanner import Scanner
from mazeapp.search.board import Outcome
from mazeapp.search.rules import Rules
from mazeapp.search.stop import Stop
from mazeapp.search.turns import fewest_turns

TURNS = Parameter("turns", phrase("Turns allowed"), default=2, most=999_999_999, judged=range(1, 11))
_HEADINGS = phrase("heading up"), phrase("heading down"), phrase("heading left"), phrase("heading right")


class TurnsRules(Rules):
    """The layer is the heading. The start has a layer of its own, since the first heading is free."""

    layers, first_layer = 5, 4
    cheapest_step = 0

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self._most = TURNS.of(maze)

    def enter(self, layer: int, terrain: int, direction: int) -> tuple[int, float] | None:
        return direction, 0 if layer in (direction, self.first_layer) else 1

    def allows(self, cost: float) -> bool:
        return cost <= self._most

    def estimate(self, state: tuple[int, int, int], goal: Cell) -> float:
        """A turn for each direction that is still needed, other than the present one."""
        row, column, heading = state
        needed = (goal[0] < row, goal[0] > row, goal[1] < column, goal[1] > column)
        return max(0, sum(needed) - (heading == self.first_layer or needed[heading]))

    def layer_name(self, layer: int) -> str:
        return tr("no heading yet") if layer == self.first_layer else tr(_HEADINGS[layer])


class Turns(Mode):
    name, aliases = "turns", ("hdu1728",)
    title = phrase("Turns (HDU 1728)")
    summary = phrase("Reach the goal with at most k turns; the first heading is free.")
    parameters = (TURNS,)
    has_allowance = True
    counting = Counting(phrase("x = column, y = row, from 1"), origin=1, column_first=True)
    limits = Limits(sides=range(1, 101), cases=100)
    letters: ClassVar[Mapping[str, int]] = {".": FLOOR, "*": WALL}
    end_letters = ""
    counts_cases = True
    yes, no = "yes", "no"

    def rules(self, maze: Maze) -> Rules:
        return TurnsRules(maze)

    def search(self, maze: Maze, start: Cell, goal: Cell, stop: Stop) -> Outcome:
        return fewest_turns(TURNS.of(maze), maze.grid, start, goal, stop)

    def cost(self, maze: Maze, route: Route) -> float:
        return len(self.marks(maze, route).at)

    def near_miss(self, maze: Maze, start: Cell, goal: Cell, stop: Stop) -> Route:
        return fewest_turns(TURNS.most, maze.grid, start, goal, stop).route

    def tightened(self, maze: Maze, route: Route) -> Maze | None:
        return with_parameters(maze, {TURNS.name: int(self.cost(maze, route))})

    def marks(self, maze: Maze, route: Route) -> Marks:
        # Each (row, column) pair is read as one number, whose differences tell the headings apart.
        moves = np.diff(np.ascontiguousarray(route).view(np.int64).ravel())
        return Marks(MarkStyle.TURN, np.flatnonzero(moves[1:] != moves[:-1]) + 1)

    def amount(self, cost: float) -> str:
        return units.turns(int(cost))

    def tally(self, moments: int, steps: int, marks: int) -> str:
        return units.both(units.steps(steps), units.turns(marks))

    def verdict(self, maze: Maze, route: Route) -> Verdict:
        turns = self.amount(self.cost(maze, route))
        headline = tr("Yes: {turns}, the limit is {limit}", turns=turns, limit=TURNS.of(maze))
        return Verdict(headline, units.steps(len(route) - 1), self.yes)

    def refusal(self, maze: Maze, near_miss: Route) -> Verdict:
        if not near_miss:
            return super().refusal(maze, near_miss)._replace(headline=tr("No: there is no way"), brief=self.no)
        turns = self.amount(self.cost(maze, near_miss))
        headline = tr("No: needs {turns}, the limit is {limit}", turns=turns, limit=TURNS.of(maze))
        return Verdict(headline, tr("Dashed: that route. Shaded: within the limit."), self.no)

    def read_case(self, scanner: Scanner) -> Maze:
        rows, columns = scanner.numbers(2, tr("the numbers of rows and columns"))
        grid = frozen(scanner.grid(rows, columns, self.letters))
        turns, *numbers = scanner.numbers(5, "k x1 y1 x2 y2")
        start, goal = self.counting.cell(*numbers[:2]), self.counting.cell(*numbers[2:])
        for end in (start, goal):
            if not Box(0, 0, rows, columns).holds(end):
                cause = tr(
                    "{cell} is outside the maze: x is the column, 1 to {columns}, and y is the row, 1 to {rows}",
                    cell=self.counting.name(end),
                    rows=rows,
                    columns=columns,
                )
                raise MazeError(cause, scanner.line)
        return Maze(grid, mode=self.name, start=start, goal=goal, parameters={TURNS.name: min(turns, TURNS.most)})

    def write_case(self, maze: Maze) -> list[str]:
        if not (maze.start and maze.goal):
            raise CannotHold(tr("it needs both a start and a goal"))
        numbers = TURNS.of(maze), *self.counting.numbers(maze.start), *self.counting.numbers(maze.goal)
        return [*super().write_case(maze), " ".join(map(str, numbers))]
