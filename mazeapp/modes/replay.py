"""A route in time: where the walker is at each moment. A moment is a step, or a second of a pause."""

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

    def pause_at(self, moment: int) -> int:
        """How long the walker has stood on the same cell."""
        return min(moment, self.length) - self._arrival(self.index_at(moment))

    def _arrival(self, index: int) -> int:
        return int(self._leaving[index - 1]) + 1 if index else 0

    def moment_of(self, cell: Cell) -> int | None:
        """When the walker first arrives at `cell`."""
        points = np.asarray(self.route)
        visits = np.flatnonzero((points[:, 0] == cell[0]) & (points[:, 1] == cell[1]))
        return self._arrival(int(visits[0])) if len(visits) else None

    def tally(self, moment: int) -> str:
        return self._mode.tally(min(moment, self.length), self.index_at(moment), self.marks_passed(moment))

    def narrate(self, moment: int) -> str:
        cell = self._mode.counting.name(self.route[self.index_at(moment)])
        if moment == 0:
            return f"{cell}  {tr(self._mode.start_name)}"
        is_eventful = moment == self.length or self.marks_passed(moment) > self.marks_passed(moment - 1)
        return f"{cell}  {self.tally(moment)}" if is_eventful else cell
