"""Undo steps. An edit keeps only the cells that differ, so that the history of a large maze stays small."""

import zlib
from collections.abc import Callable

import numpy as np
from PySide6.QtGui import QUndoCommand

from mazeapp.maze import FACTS, Box, Maze, bounds, frozen

Cases = tuple[Maze, ...]
NOWHERE = Box(0, 0, 0, 0)


class Difference:
    """Turns either of two mazes into the other."""

    def __init__(self, before: Maze, after: Maze, within: Box | None = None) -> None:
        same_size = before.size == after.size
        facts = FACTS if same_size else (*FACTS, "grid")
        self._facts = [{fact: getattr(maze, fact) for fact in facts} for maze in (before, after)]
        # The cells that differ; None if the size does.
        self.box = NOWHERE if same_size else None
        if same_size and before.grid is not after.grid:
            within = within or bounds(before)
            flips = before.grid[within.slices] ^ after.grid[within.slices]
            if box := Box.around(flips.view(bool)):
                self.box = box.shifted(*within.corner)
                self._flips = zlib.compress(flips[box.slices].tobytes(), 1)

    @property
    def is_empty(self) -> bool:
        return self.box == NOWHERE and self._facts[0] == self._facts[1]

    def apply(self, maze: Maze, *, forward: bool) -> Maze:
        if self.box and self.box.area:
            grid = maze.grid.copy()
            grid[self.box.slices] ^= np.frombuffer(zlib.decompress(self._flips), np.uint8).reshape(self.box.size)
            maze = maze.replace(grid=frozen(grid))
        return maze.replace(**self._facts[forward])


class Step(QUndoCommand):
    """A change that is already made when it is pushed. `name` is untranslated, so it follows the language."""

    def __init__(self, name: str, move: Callable[[bool], None]) -> None:
        super().__init__(name)
        self._move = move
        self._is_done = True

    def redo(self) -> None:
        if not self._is_done:
            self._move(True)

    def undo(self) -> None:
        self._is_done = False
        self._move(False)
