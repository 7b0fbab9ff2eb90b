"""A line of news above the canvas that asks for no decision."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from mazeapp.gui.common.widgets import announce, button, icon_button, label, lay_out, row
from mazeapp.language import tr


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.setAccessibleName(tr("Notice"))
        self.label = label(wraps=True)
        self._action: Callable[[], object] = self.hide
        self.button = button("", lambda: self._action())
        layout = row(self.label, self.button, icon_button("close", tr("Dismiss"), self.hide))
        layout.setStretch(0, 1)
        lay_out(self, layout, 12, 3, 4, 3)
        self.hide()

    def say(self, text: str, action: tuple[str, Callable[[], object]] | None = None) -> None:
        self.label.setText(text)
        self.button.setVisible(action is not None)
        if action:
            self.button.setText(action[0])
            self._action = action[1]
        self.setVisible(bool(text))
        announce(self, text)
