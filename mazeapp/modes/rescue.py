"""The Amaze rescue: reach Amaze, surviving a set number of dog bites."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from mazeapp.errors import CannotHold
from mazeapp.language import phrase, tr
from mazeapp.maze import DOG, FLOOR, WALL, Cell, Maze, Route, with_parameters
from mazeapp.modes import units
from mazeapp.modes.mode import Mode, terrain_entered
from mazeapp.modes.parts import Limits, Marks, MarkStyle, Parameter, Verdict
from mazeapp.modes.scanner import Scanner
from mazeapp.search.bites import fewest_bites, fewest_steps_within
from mazeapp.search.board import Outcome
from mazeapp.search.rules import Rules
from mazeapp.search.stop import Stop

BITES = Parameter("bites", phrase("Bites survived"), default=1, most=9)


class RescueRules(Rules):
    """The layer is the number of bites taken: they belong to a route, not to the search."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.layers = BITES.of(maze) + 1

    def enter(self, layer: int, terrain: int, direction: int) -> tuple[int, float] | None:
        bites = layer + (terrain == DOG)
        return (bites, 1) if bites < self.layers else None

    def layer_name(self, layer: int) -> str:
        return _bitten(layer)


class Rescue(Mode):
    name, aliases = "rescue", ("amaze",)
    title = phrase("Rescue (Amaze)")
    summary = phrase("Reach Amaze alive: King Kong kills, and every dog bites.")
    parameters = (BITES,)
    has_allowance = True
    limits = Limits(sides=range(1, 31), cases=20, square=True)
    letters: ClassVar[Mapping[str, int]] = {"r": FLOOR, "k": WALL, "d": DOG}
    end_letters = "pa"
    floor_name, wall_name = phrase("Road"), phrase("King Kong")
    start_name, goal_name = phrase("Magicpig"), phrase("Amaze")
    wall_is_ape = True
    counts_cases = True
    yes, no = "Yes", "No"

    def rules(self, maze: Maze) -> Rules:
        return RescueRules(maze)

    def search(self, maze: Maze, start: Cell, goal: Cell, stop: Stop) -> Outcome:
        return fewest_steps_within(BITES.of(maze), maze.grid, start, goal, stop)

    def cost(self, maze: Maze, route: Route) -> float:
        return len(route) - 1

    def near_miss(self, maze: Maze, start: Cell, goal: Cell, stop: Stop) -> Route:
        route = fewest_bites(maze.grid, start, goal, stop).route
        tight = self.tightened(maze, route) if route else None
        return self.search(tight, start, goal, stop).route if tight else route

    def tightened(self, maze: Maze, route: Route) -> Maze | None:
        bites = len(self.marks(maze, route).at)
        return with_parameters(maze, {BITES.name: bites}) if bites <= BITES.most else None

    def marks(self, maze: Maze, route: Route) -> Marks:
        return Marks(MarkStyle.BITE, np.flatnonzero(terrain_entered(maze, route) == DOG))

    def tally(self, moments: int, steps: int, marks: int) -> str:
        return units.both(units.steps(steps), _bitten(marks))

    def verdict(self, maze: Maze, route: Route) -> Verdict:
        tally = self.tally(0, len(route) - 1, len(self.marks(maze, route).at))
        detail = tr("He can survive {bites}.", bites=units.bites(BITES.of(maze)))
        return Verdict(tr("Yes: {tally}", tally=tally), detail, self.yes)

    def refusal(self, maze: Maze, near_miss: Route) -> Verdict:
        if not near_miss:
            return super().refusal(maze, near_miss)._replace(headline=tr("No: there is no way"), brief=self.no)
        needed = units.bites(len(self.marks(maze, near_miss).at))
        headline = tr("No: needs {bites}, he survives {limit}", bites=needed, limit=BITES.of(maze))
        return Verdict(headline, tr("Dashed: that route. Shaded: where he gets alive."), self.no)

    def read_case(self, scanner: Scanner) -> Maze:
        (side,) = scanner.numbers(1, tr("the size of the forest"))
        grid, start, goal = scanner.marked_grid(side, side, self.letters, self.end_letters)
        return Maze(grid, mode=self.name, start=start, goal=goal, parameters={BITES.name: BITES.default})

    def write_case(self, maze: Maze) -> list[str]:
        rows, columns = maze.size
        if rows != columns:
            raise CannotHold(tr("the grid must be square, and this is {rows} × {columns}", rows=rows, columns=columns))
        return [str(rows), *self.rows(maze)]


def _bitten(count: int) -> str:
    return tr("bitten {times}", times=units.times(count)) if count else tr("not bitten")
