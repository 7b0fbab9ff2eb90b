"""Cut, copy and paste. The clipboard holds plain rows of text, which any text editor can take and give."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QBuffer, QIODevice, QMimeData
from PySide6.QtGui import QGuiApplication, QImage

from mazeapp import edits
from mazeapp.errors import MazeError
from mazeapp.formats.native import LETTERS
from mazeapp.gui.document import Document
from mazeapp.gui.tools.toolbox import Toolbox
from mazeapp.language import phrase
from mazeapp.maze import FLOOR, Maze, bounds
from mazeapp.modes import mode_of
from mazeapp.modes.mode import lettered
from mazeapp.modes.scanner import Scanner


class Clipboard:
    def __init__(self, document: Document, toolbox: Toolbox, open_pasted: Callable[[], None]) -> None:
        self._document, self._toolbox, self._open_pasted = document, toolbox, open_pasted
        # Text cannot show an end that stands on a monster, so the piece itself is kept as well.
        self._copied: tuple[str, Maze] | None = None

    def copy(self) -> None:
        maze = self._document.maze
        piece = edits.reframe(maze, self._toolbox.select.box or bounds(maze))
        start, goal = (end if end and piece.grid[end] == FLOOR else None for end in (piece.start, piece.goal))
        text = "".join(f"{row}\n" for row in lettered(piece.replace(start=start, goal=goal), LETTERS, "SG"))
        self._copied = text, piece
        QGuiApplication.clipboard().setText(text)

    def cut(self) -> None:
        if self._toolbox.select.box:
            self.copy()
            self._toolbox.select.delete(phrase("Cut"))

    def paste(self) -> None:
        """Bare rows are laid on this maze. Anything else that is a maze opens as a new document."""
        text, maze, toolbox = QGuiApplication.clipboard().text(), self._document.maze, self._toolbox
        is_own = self._copied is not None and self._copied[0] == text
        piece = self._copied[1] if self._copied and is_own else _piece(text, maze)
        fits = piece and piece.size[0] <= maze.size[0] and piece.size[1] <= maze.size[1]
        is_whole_maze = piece and (not fits or (piece.start and piece.goal))
        if not piece or (is_whole_maze and not is_own and not toolbox.select.box):
            self._open_pasted()
            return
        corner = toolbox.select.box.corner if toolbox.select.box else toolbox.pointed or (0, 0)
        toolbox.take(toolbox.select)
        toolbox.select.paste(piece, corner)


def _piece(text: str, maze: Maze) -> Maze | None:
    rows, mode = text.split(), mode_of(maze)
    if not rows or len(rows) != len(text.strip().splitlines()) or rows[0].isdigit():
        return None
    for letters, ends in ((LETTERS, "SG"), (mode.letters, mode.end_letters or "SG")):
        with suppress(MazeError):
            grid, start, goal = Scanner(rows).marked_grid(len(rows), len(rows[0]), letters, ends)
            return Maze(grid, start=start, goal=goal)
    return None


def contents(data: QMimeData) -> Callable[[], bytes]:
    """What was pasted or dropped, as a file's bytes. The function may be called on any thread."""
    if not data.hasImage():
        text = data.text()
        return lambda: text.encode("utf-8", "replace")
    if data.hasFormat("image/png") and (png := bytes(data.data("image/png").data())):
        return lambda: png
    image = QImage(data.imageData())

    def encode() -> bytes:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        image.save(buffer, "PNG")  # type: ignore[call-overload]
        return bytes(buffer.data().data())

    return encode
