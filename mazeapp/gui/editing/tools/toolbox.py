"""Holds the tools, and sees each drag through from press to release."""

from PySide6.QtCore import QObject, Signal

from mazeapp.drawing.scene import Scene
from mazeapp.gui.document import Document
from mazeapp.gui.editing.tools.painting import Block, Brush, EndMover, Eraser, Eyedropper, Fill, Outline, StraightLine
from mazeapp.gui.editing.tools.selecting import Select
from mazeapp.gui.editing.tools.tool import End, Paint, Pen, Press, Tool
from mazeapp.gui.editing.tools.walking import Walking, can_walk
from mazeapp.maze import Cell, bounds


class Toolbox(QObject):
    changed = Signal()
    tool_changed = Signal()
    pointed_changed = Signal(object)

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.pen = Pen(self)
        parts = document, self.pen, self
        self.select, self.walker, self._eyedropper = Select(*parts), Walking(*parts), Eyedropper(*parts)
        painters = [kind(*parts) for kind in (Brush, Eraser, StraightLine, Outline, Block, Fill)]
        self.tools: list[Tool] = [*painters, self._eyedropper, self.select, self.walker]
        self._mover = EndMover(*parts)
        self.current = self._painter = self.tools[0]
        self._pointed: Cell | None = None
        self._active: Tool | None = None
        # A press on an end waits: a drag moves the end, and a click paints under it.
        self._waiting: Press | None = None
        self._last_cell: Cell = (0, 0)
        self._grabbed: Cell = (0, 0)
        for tool in self.tools:
            tool.changed.connect(self.changed)
        self.pen.changed.connect(self.changed)
        document.interrupted.connect(self._forget_drag)
        for signal in (document.case_edited, document.case_shown):
            signal.connect(self._follow_problem)

    @property
    def is_dragging(self) -> bool:
        return bool(self._active or self._waiting)

    @property
    def pointed(self) -> Cell | None:
        return self._pointed if self._pointed and bounds(self._document.maze).holds(self._pointed) else None

    def take(self, tool: Tool) -> None:
        self._document.settle()
        if tool is not self.current or tool is self.walker:
            self.current.leave()
        self.current = tool
        if tool.uses_paint:
            self._painter = tool
        tool.hover(self.pointed)
        self.tool_changed.emit()
        self.changed.emit()

    def choose_paint(self, paint: Paint) -> None:
        self.pen.choose(paint)
        self.take(self._painter)

    def point(self, cell: Cell | None) -> None:
        if cell != self._pointed:
            self._pointed = cell
            self.current.hover(self.pointed)
            self.pointed_changed.emit(self.pointed)
            if not self.is_dragging:
                self.changed.emit()

    def press(self, press: Press, grabbed: tuple[End, Cell] | None = None, *, picks: bool = False) -> None:
        """`grabbed` is the end under the pointer, which on a small scale may be a few cells off."""
        self._document.settle()
        self._last_cell, paint = press.cell, self.pen.paint
        if picks:
            self._begin(self._eyedropper, press)
        elif grabbed and self.current.uses_paint and not press.erases:
            (self._mover.end, self._grabbed), self._waiting = grabbed, press
        elif not (self.current.uses_paint and isinstance(paint, End)):
            self._begin(self.current, press)
        elif bounds(self._document.maze).holds(press.cell):
            self._mover.end = paint
            self._begin(self._mover, press)

    def _begin(self, tool: Tool, press: Press) -> None:
        self._active, self._waiting = tool, None
        tool.press(press)

    def drag(self, cell: Cell) -> None:
        if cell == self._last_cell:
            return
        self._last_cell = cell
        if self._waiting:
            self._begin(self._mover, Press(self._grabbed))
            self._mover.drag(cell)
        elif self._active:
            self._active.drag(cell)
            if not self._document.has_draft:
                self.changed.emit()

    def release(self) -> None:
        if self._waiting:
            self.press(self._waiting)
        if tool := self._active:
            self._document.settle()
            tool.release()
            if tool is self.current is self._eyedropper:
                self.take(self._painter)

    def escape(self) -> bool:
        """Abandon the drag; False if there is none."""
        was_dragging = self.is_dragging
        self._document.abandon()
        return was_dragging

    def put_away(self) -> None:
        """Drop the selection, or stop walking."""
        if self.current is self.walker:
            self.take(self._painter)
        self.select.leave()

    def _follow_problem(self) -> None:
        if self.current is self.walker and not can_walk(self._document.maze):
            self.current = self._painter
            self.tool_changed.emit()

    def _forget_drag(self) -> None:
        self._active = self._waiting = None

    def decorate(self, scene: Scene) -> Scene:
        is_placing = self.current.uses_paint and (isinstance(self.pen.paint, End) or self._active is self._mover)
        return (self._mover if is_placing else self.current).decorate(scene, self.pointed)
