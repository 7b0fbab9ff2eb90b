"""What every tool is made of."""

from dataclasses import dataclass
from enum import Enum
from functools import reduce

from PySide6.QtCore import QObject, Signal

from mazeapp.drawing.scene import Scene
from mazeapp.edits import Shape
from mazeapp.gui.document import Document
from mazeapp.gui.history import NOWHERE
from mazeapp.maze import FLOOR, WALL, Box, Cell, bounds, frozen


class End(Enum):
    """The values are Maze's attributes."""

    START = "start"
    GOAL = "goal"


Paint = int | End
WIDEST_PEN = 64


class Pen(QObject):
    """What the tools paint with."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.paint: Paint = WALL
        self.width = 1
        self.mirror_axes: set[int] = set()

    def choose(self, paint: Paint) -> None:
        self.paint = paint
        self.changed.emit()

    def set_width(self, width: int) -> None:
        self.width = min(max(width, 1), WIDEST_PEN)
        self.changed.emit()

    def set_mirror(self, axis: int, is_on: bool) -> None:
        self.mirror_axes = self.mirror_axes | {axis} if is_on else self.mirror_axes - {axis}
        self.changed.emit()

    def terrain(self, *, erases: bool) -> int:
        return FLOOR if erases or isinstance(self.paint, End) else self.paint

    def mirrored(self, shapes: list[Shape], size: tuple[int, int]) -> list[Shape]:
        for axis in self.mirror_axes:
            shapes = shapes + [shape.mirrored(size, axis) for shape in shapes]
        return shapes


@dataclass(frozen=True)
class Press:
    cell: Cell
    erases: bool = False
    # Shift was held: go on from where the last stroke ended.
    continues: bool = False


class Tool(QObject):
    """A drag shows its work through `Document.preview`. The toolbox commits it on release, or abandons it."""

    changed = Signal()

    title: str
    icon: str
    shortcut: str
    uses_paint = False

    def __init__(self, document: Document, pen: Pen, parent: QObject) -> None:
        super().__init__(parent)
        self.document, self.pen = document, pen

    def press(self, press: Press) -> None: ...

    def drag(self, cell: Cell) -> None: ...

    def release(self) -> None:
        """Comes after the commit, and not if the drag was cut short."""

    def hover(self, cell: Cell | None) -> None: ...

    def leave(self) -> None:
        """Another tool is taken up."""

    def decorate(self, scene: Scene, pointed: Cell | None) -> Scene:
        return scene.plus(frames=((Box.at(pointed, (1, 1)), scene.colours.route),)) if pointed else scene


class Sketch:
    """A copy of the grid that is painted in place, so that a mouse move costs only the cells it touches."""

    def __init__(self, document: Document, name: str) -> None:
        self._document, self._name = document, name
        self._base = document.committed
        self._grid = self._base.grid.copy()
        self._painted: list[Box] = []

    def add(self, shapes: list[Shape], terrain: int, *, afresh: bool = False) -> None:
        """If `afresh`, the earlier shapes are taken back first."""
        boxes = [shape.box.within(bounds(self._base)) for shape in shapes]
        changed = reduce(Box.joined, boxes + (self._painted if afresh else []), NOWHERE)
        if afresh:
            for box in self._painted:
                self._grid[box.slices] = self._base.grid[box.slices]
            self._painted = boxes
        for shape in shapes:
            shape.stamp(self._grid, terrain)
        self._document.preview(self._name, self._base.replace(grid=frozen(self._grid.view())), changed)
