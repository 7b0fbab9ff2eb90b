"""The tools that put terrain down."""

from PySide6.QtCore import QObject

from mazeapp import edits
from mazeapp.drawing.colours import translucent
from mazeapp.drawing.scene import Scene, Wash
from mazeapp.gui.common.worker import Worker
from mazeapp.gui.document import Document
from mazeapp.gui.editing.tools.tool import End, Pen, Press, Sketch, Tool
from mazeapp.language import phrase
from mazeapp.maze import Cell, Grid, Mask, Maze, bounds, ends_of, with_ends
from mazeapp.problems.catalogue import problem_of


class Brush(Tool):
    title, icon, shortcut = phrase("Brush"), "brush", "B"
    verb = phrase("Paint")
    uses_paint = True
    _last: Cell | None = None

    def press(self, press: Press) -> None:
        self._terrain = self.pen.terrain(erases=press.erases)
        self._sketch = Sketch(self.document, phrase("Erase") if press.erases else self.verb)
        self._origin = self._last = (press.continues and self._last) or press.cell
        self.drag(press.cell)

    def drag(self, cell: Cell) -> None:
        self._draw(edits.line(self._last or cell, cell, self.pen.width))
        self._last = cell

    def _draw(self, shapes: list[edits.Shape], *, afresh: bool = False) -> None:
        self._sketch.add(self.pen.mirrored(shapes, self.document.maze.size), self._terrain, afresh=afresh)

    def decorate(self, scene: Scene, pointed: Cell | None) -> Scene:
        dabs = self.pen.mirrored([edits.Shape(edits.dab(pointed, self.pen.width))], scene.maze.size) if pointed else []
        return scene.plus(frames=tuple((dab.box.within(bounds(scene.maze)), scene.colours.route) for dab in dabs))


class Eraser(Brush):
    title, icon, shortcut = phrase("Eraser"), "eraser", "E"
    uses_paint = False

    def press(self, press: Press) -> None:
        super().press(Press(press.cell, erases=True, continues=press.continues))


class StraightLine(Brush):
    title, icon, shortcut = phrase("Line"), "vector-line", "L"
    verb = phrase("Draw Line")

    def drag(self, cell: Cell) -> None:
        self._draw(edits.line(self._origin, cell, self.pen.width), afresh=True)
        self._last = cell


class Outline(Brush):
    title, icon, shortcut = phrase("Box"), "rectangle-outline", "R"
    verb = phrase("Draw Box")
    is_filled = False

    def drag(self, cell: Cell) -> None:
        self._draw(edits.rectangle(self._origin, cell, filled=self.is_filled, width=self.pen.width), afresh=True)


class Block(Outline):
    title, icon, shortcut = phrase("Filled Box"), "rectangle", "Shift+R"
    is_filled = True


class Fill(Tool):
    title, icon, shortcut = phrase("Fill"), "format-color-fill", "K"
    uses_paint = True

    def __init__(self, document: Document, pen: Pen, parent: QObject) -> None:
        super().__init__(document, pen, parent)
        self._worker = Worker(self)
        self._preview: tuple[Grid, Mask] | None = None

    def press(self, press: Press) -> None:
        maze = self.document.committed
        if bounds(maze).holds(press.cell):
            seeds = self.pen.mirrored([edits.Shape(edits.dab(press.cell))], maze.size)
            regions = [edits.same_region(maze, seed.box.corner) for seed in seeds]
            Sketch(self.document, phrase("Fill")).add(regions, self.pen.terrain(erases=press.erases))

    def hover(self, cell: Cell | None) -> None:
        maze = self.document.committed
        if cell and not self.document.has_draft and self._region(maze, cell) is None:
            self._worker.submit(lambda stop: edits.same_region(maze, cell), lambda shape: self._show(maze, shape))

    def _show(self, maze: Maze, shape: edits.Shape) -> None:
        self._preview = None if shape.mask is None else (maze.grid, shape.mask)
        self.changed.emit()

    def _region(self, maze: Maze, cell: Cell) -> Mask | None:
        return self._preview[1] if self._preview and self._preview[0] is maze.grid and self._preview[1][cell] else None

    def decorate(self, scene: Scene, pointed: Cell | None) -> Scene:
        if pointed and (mask := self._region(scene.maze, pointed)) is not None:
            tint = translucent(scene.colours.route, 0.25).rgba()
            scene = scene.plus(washes=(Wash(mask.view("u1"), [0, tint]),))
        return super().decorate(scene, pointed)


class Eyedropper(Tool):
    title, icon, shortcut = phrase("Eyedropper"), "eyedropper", "I"

    def press(self, press: Press) -> None:
        self._cell = press.cell

    def drag(self, cell: Cell) -> None:
        self._cell = cell

    def release(self) -> None:
        if bounds(self.document.maze).holds(self._cell):
            self.pen.choose(self.document.maze.grid.item(self._cell))


class EndMover(Tool):
    """Takes over from any painting tool when the start or the goal is placed or dragged."""

    end = End.START

    def press(self, press: Press) -> None:
        """Of several, it takes the one that is pressed or else the first; with Shift it adds one."""
        maze = self.document.committed
        cells, marker = list(ends_of(maze, self.end.value)), problem_of(maze).markers.get(self.end.value)
        adds = press.continues and not press.erases and marker and marker.are_several and press.cell not in cells
        index = len(cells) if adds else cells.index(press.cell) if press.cell in cells else 0
        self._removes, self._before, self._after = press.erases, cells[:index], cells[index + 1 :]
        self.drag(press.cell)

    def drag(self, cell: Cell) -> None:
        maze = self.document.committed
        place = [] if self._removes else [bounds(maze).nearest(cell)]
        if self.end is End.START:
            name = phrase("Remove Start") if self._removes else phrase("Move Start")
        else:
            name = phrase("Remove Goal") if self._removes else phrase("Move Goal")
        self.document.preview(name, with_ends(maze, self.end.value, [*self._before, *place, *self._after]))
