"""Numbered lines of text that are fetched as they come into view, with one of them marked."""

import textwrap
from collections.abc import Callable
from heapq import nlargest
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor, QFontDatabase, QResizeEvent
from PySide6.QtWidgets import QTableView

from mazeapp.gui import theme
from mazeapp.gui.common.tables import ALIGNMENT, DISPLAY, INK, PAPER, RIGHT, ROOT, Index, make_plain

_MOST_ROWS = 200_000
_LONGEST_SHOWN, _LONGEST_UNWRAPPED = 600, 4000
_ROW_HEIGHT = 20


def _cut(text: str, most: int) -> str:
    return text[:most] + "…" * (len(text) > most)


class _Model(QAbstractTableModel):
    count, first_number, width = 0, 1, 30
    wraps = True
    fault: int | None = None
    text_at: Callable[[int], str] = str

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = ROOT) -> int:
        return 2

    def wrapped(self, row: int) -> list[str]:
        text = self.text_at(row)
        if len(text) <= self.width or not self.wraps:
            return [_cut(text, _LONGEST_UNWRAPPED)]
        return textwrap.wrap(_cut(text, _LONGEST_SHOWN), self.width)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role == DISPLAY:
            return "\n".join(self.wrapped(index.row())) if index.column() else str(index.row() + self.first_number)
        if role == PAPER and index.row() == self.fault:
            return QColor(theme.colours().fault_paper)
        if role == INK and not index.column():
            return QColor(theme.colours().fault if index.row() == self.fault else theme.colours().quiet_text)
        if role == ALIGNMENT and not index.column():
            return RIGHT
        return None


class LinesView(QTableView):
    line_chosen = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        make_plain(self, name, _ROW_HEIGHT)
        self._model = _Model(self)
        self.setModel(self._model)
        self.setProperty("role", "code")
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPixelSize(12)
        self.setFont(font)
        self.horizontalHeader().setStretchLastSection(True)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self._is_marking = False
        self.selectionModel().selectionChanged.connect(self._chosen)
        self.clicked.connect(self._chosen)
        self.verticalScrollBar().valueChanged.connect(self._fit_rows)

    @property
    def lines(self) -> list[str]:
        return [self._model.text_at(row) for row in range(self._model.count)]

    @property
    def fault(self) -> int | None:
        return self._model.fault

    def show_lines(
        self, count: int, text_at: Callable[[int], str], first_number: int = 1, *, wraps: bool = True
    ) -> None:
        """Lines that must stay aligned, like a compiler's, scroll sideways instead; they are all fetched at once."""
        if not (count or self._model.count):
            return
        model = self._model
        model.beginResetModel()
        model.count, model.text_at, model.first_number, model.fault = (
            min(count, _MOST_ROWS),
            text_at,
            first_number,
            None,
        )
        model.wraps = wraps
        model.endResetModel()
        policy = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(policy.ScrollBarAlwaysOff if wraps else policy.ScrollBarAsNeeded)
        self.horizontalScrollBar().setValue(0)
        # The last column stretches from this width, but never shrinks below it.
        self.horizontalHeader().setStretchLastSection(False)
        longest = () if wraps else nlargest(20, self.lines, key=len)
        widths = (self.fontMetrics().horizontalAdvance(_cut(text, _LONGEST_UNWRAPPED)) for text in longest)
        self.setColumnWidth(1, 20 + max(widths, default=0))
        self.horizontalHeader().setStretchLastSection(True)
        self.setColumnWidth(0, 15 + self.fontMetrics().horizontalAdvance(str(model.count)))
        self._fit_rows()

    def mark(self, row: int | None) -> None:
        """Select a line without reporting it as chosen."""
        self._is_marking = True
        if row is None or row >= self._model.count:
            self.selectionModel().clear()
        else:
            self.setCurrentIndex(self._model.index(row, 1))
        self._is_marking = False

    def mark_fault(self, row: int | None) -> None:
        self._model.fault = row
        if row is not None:
            self.scrollTo(self._model.index(row, 0), self.ScrollHint.PositionAtCenter)
        self.viewport().update()

    def _chosen(self) -> None:
        if (selected := self.selectedIndexes()) and not self._is_marking:
            self.line_chosen.emit(selected[0].row())

    def _fit_rows(self) -> None:
        room = self.viewport().width() - self.columnWidth(0) - 16
        self._model.width = max(10, room // self.fontMetrics().horizontalAdvance("0"))
        first = max(0, self.rowAt(0))
        for row in range(first, min(self._model.count, first + self.height() // _ROW_HEIGHT + 1)):
            self.setRowHeight(row, _ROW_HEIGHT + (len(self._model.wrapped(row)) - 1) * self.fontMetrics().lineSpacing())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()
