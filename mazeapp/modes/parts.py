"""The small things that a mode declares and returns."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.errors import MazeError, quoted
from mazeapp.language import phrase, tr
from mazeapp.maze import Cell, Mask, Maze, Route

Indices = NDArray[np.int64]


@dataclass(frozen=True)
class Parameter:
    name: str
    label: str
    default: int
    most: int = 1
    # The values that the judge's own input can have; the default alone if empty.
    judged: range = range(0)

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def of(self, maze: Maze) -> int:
        return self.checked(maze.parameters.get(self.name, self.default))

    def checked(self, value: object) -> int:
        if isinstance(value, int | np.integer) and 0 <= value <= self.most:
            return bool(value) if self.is_switch else int(value)
        allowed = tr("true or false") if self.is_switch else tr("a whole number from 0 to {most}", most=self.most)
        raise MazeError(
            tr("{name} must be {allowed}, not {value}", name=self.name, allowed=allowed, value=quoted(str(value)))
        )


@dataclass(frozen=True)
class Counting:
    """How a judge writes coordinates."""

    description: str = phrase("row, column from 0")
    origin: int = 0
    column_first: bool = False

    def numbers(self, cell: Cell) -> tuple[int, int]:
        first, second = cell[::-1] if self.column_first else cell
        return first + self.origin, second + self.origin

    def cell(self, first: int, second: int) -> Cell:
        row, column = (second, first) if self.column_first else (first, second)
        return row - self.origin, column - self.origin

    def name(self, cell: Cell) -> str:
        return "({},{})".format(*self.numbers(cell))


@dataclass(frozen=True)
class Limits:
    """What the judge's own input can hold."""

    sides: range
    cases: int | None = None
    square: bool = False
    corner_to_corner: bool = False


class MarkStyle(Enum):
    BITE = auto()
    TURN = auto()
    FIGHT = auto()


class Marks(NamedTuple):
    """The places along a route where something happens."""

    style: MarkStyle = MarkStyle.TURN
    at: Indices = np.empty(0, np.int64)


class Verdict(NamedTuple):
    headline: str
    detail: str
    brief: str


@dataclass(frozen=True, eq=False)
class Solution:
    """The answer to one case.

    `solved`: whether the goal can be reached under the mode's rules.
    `cost`: the steps, turns, seconds or length; None unless solved.
    `route`: every (row, column) from start to goal; empty unless solved.
    """

    solved: bool
    cost: float | None
    route: Route
    _reached: Mask | None = field(default=None, repr=False)
