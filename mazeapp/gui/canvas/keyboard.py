"""The cell cursor: arrows point, Enter clicks, and arrows with Shift drag. So every tool works without a mouse."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from mazeapp.answers.wording import describe
from mazeapp.gui.canvas.viewport import Viewport
from mazeapp.gui.common.widgets import announce
from mazeapp.gui.document import Document
from mazeapp.gui.editing.tools.tool import End, Press
from mazeapp.gui.editing.tools.toolbox import Toolbox
from mazeapp.judge.walk import Walk
from mazeapp.maze import Cell, bounds
from mazeapp.problems.catalogue import problem_of

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_MOVES: dict[int, Cell] = {
    _Key.Key_Up: (-1, 0),
    _Key.Key_Down: (1, 0),
    _Key.Key_Left: (0, -1),
    _Key.Key_Right: (0, 1),
    _Key.Key_Home: (-1, -1),
    _Key.Key_PageUp: (-1, 1),
    _Key.Key_End: (1, -1),
    _Key.Key_PageDown: (1, 1),
}
_LEAP = 10


class Keyboard(QObject):
    def __init__(self, canvas: QWidget, document: Document, toolbox: Toolbox, viewport: Viewport) -> None:
        super().__init__(canvas)
        self._canvas, self._document, self._toolbox, self._viewport = canvas, document, toolbox, viewport
        self._remembered: Cell = (0, 0)
        self._is_dragging = False
        canvas.installEventFilter(self)

    @property
    def cursor(self) -> Cell:
        return self._toolbox.pointed or bounds(self._document.maze).nearest(self._remembered)

    def go_to(self, cell: Cell) -> None:
        self._remembered = cell = bounds(self._document.maze).nearest(cell)
        self._toolbox.point(cell)
        self._viewport.reveal(cell)
        announce(self._canvas, describe(self._document.maze, cell))

    def click(self, *, erases: bool = False) -> None:
        self._toolbox.press(Press(self.cursor, erases))
        self._toolbox.release()
        self.go_to(self.cursor)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._walk(event) if self._toolbox.current is self._toolbox.walker else self._edit(event)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyRelease and event.key() == _Key.Key_Shift:
            self._end_drag()
        return False

    def _walk(self, event: QKeyEvent) -> bool:
        walker = self._toolbox.walker
        if move := _MOVES.get(event.key()):
            walker.act(lambda walk: walk.go(*move))
        elif event.key() == _Key.Key_Backspace:
            walker.act(Walk.back)
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter):
            walker.act(Walk.wait)
        else:
            return False
        if walker.walk:
            self.go_to(walker.walk.here)
        return True

    def _edit(self, event: QKeyEvent) -> bool:
        if event.key() in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Backspace):
            self.click(erases=event.key() == _Key.Key_Backspace)
            return True
        if not (move := _MOVES.get(event.key())):
            return False
        here, maze = self.cursor, self._document.maze
        if _Modifier.ShiftModifier not in event.modifiers():
            self._end_drag()
        elif not self._is_dragging:
            self._is_dragging = True
            self._toolbox.press(
                Press(here), next(((end, here) for end in End if here in problem_of(maze).ends(maze, end.value)), None)
            )
        cells = _LEAP if _Modifier.ControlModifier in event.modifiers() else 1
        there = bounds(maze).nearest((here[0] + move[0] * cells, here[1] + move[1] * cells))
        if self._is_dragging:
            self._toolbox.drag(there)
        self.go_to(there)
        return True

    def _end_drag(self) -> None:
        if self._is_dragging:
            self._is_dragging = False
            self._toolbox.release()
