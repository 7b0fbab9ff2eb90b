"""A route in time: where the walker is at each moment. A moment is a step, or a second of a pause."""

from collections.abc import Iterator

import numpy as np

from mazeapp.language import tr
from mazeapp.maze import Cell, Maze, Route
from mazeapp.modes import mode_of
from mazeapp.modes.parts import MarkStyle


class Replay:
    def __init__(self, maze: Maze, route: Route) -> None:
        self.route = route
        self._mode = mode_of(maze)
        self.marks = self._mode.marks(maze, route)
        pauses = self._mode.pauses(maze, route)
        # The last moment spent on each cell.
        self._leaving = np.cumsum(pauses + 1) - 1
        self.length = int(self._leaving[-1]) if route else 0

    def index_at(self, moment: int) -> int:
        return int(np.searchsorted(self._leaving, min(moment, self.length)))

    def marks_passed(self, moment: int) -> int:
        # A turn shows in the step that leaves its cell; anything else happens on arrival.
        last = self.index_at(moment) - (self.marks.style is MarkStyle.TURN)
        return int(np.searchsorted(self.marks.at, last, side="right"))

    def is_pausing(self, moment: int) -> bool:
        return 0 < moment <= self.length and self.index_at(moment) == self.index_at(moment - 1)

    def moment_of(self, cell: Cell) -> int | None:
        """When the walker first arrives at `cell`."""
        points = np.asarray(self.route)
        visits = np.flatnonzero((points[:, 0] == cell[0]) & (points[:, 1] == cell[1]))
        if not len(visits):
            return None
        return int(self._leaving[visits[0] - 1]) + 1 if visits[0] else 0

    def tally(self, moment: int) -> str:
        return self._mode.tally(min(moment, self.length), self.index_at(moment), self.marks_passed(moment))

    def narration(self) -> Iterator[str]:
        """A line for each moment, from moment 0."""
        name, passed = self._mode.counting.name, 0
        for moment in range(self.length + 1 if self.route else 0):
            cell, now = name(self.route[self.index_at(moment)]), self.marks_passed(moment)
            if moment == 0:
                yield tr("{cell}  start", cell=cell)
            else:
                yield f"{cell}  {self.tally(moment)}" if now > passed or moment == self.length else cell
            passed = now
