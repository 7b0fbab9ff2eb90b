"""The text box for a problem file."""

import re

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QFont, QFontDatabase, QSyntaxHighlighter, QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from mazeapp.gui import theme
from mazeapp.language import tr

_PARTS = re.compile(r"""(?P<section>^\[[\w.]+\])|(?P<text>"(?:[^"\\]|\\.)*+")|(?P<comment>(?:^|(?<= ))# .*)""")


class _Highlighter(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        colours = theme.colours()
        for part in _PARTS.finditer(text):
            look = QTextCharFormat()
            look.setForeground(
                QColor({"section": colours.route, "text": colours.good}.get(part.lastgroup or "", colours.quiet_text))
            )
            look.setFontWeight(QFont.Weight.Bold if part.lastgroup == "section" else QFont.Weight.Normal)
            self.setFormat(part.start(), part.end() - part.start(), look)


class ProblemText(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(tr("Problem file"))
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPixelSize(12)
        self.setFont(font)
        self._highlighter = _Highlighter(self.document())
        self.fault: int | None = None

    def mark_fault(self, line: int | None) -> None:
        self.fault, marks = line, []
        if line and (block := self.document().findBlockByNumber(line - 1)).isValid():
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(block)
            mark.cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            mark.format.setBackground(QColor(theme.colours().fault_paper))
            mark.format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            mark.format.setUnderlineColor(QColor(theme.colours().fault))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.setExtraSelections(marks)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and hasattr(self, "fault"):
            self._highlighter.rehighlight()
