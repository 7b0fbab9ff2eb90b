"""The mode, its rules in a line, and its parameters."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from mazeapp.gui.document import Document
from mazeapp.gui.widgets import choice_box, column, label, lay_out, number_box, row
from mazeapp.language import phrase, tr
from mazeapp.maze import with_parameters
from mazeapp.modes import MODES, mode_named, mode_of
from mazeapp.modes.parts import Parameter


class ProblemPanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.modes = mode_box()
        self.modes.activated.connect(lambda: self.switch(self.modes.currentData()))
        self._summary = label(role="quiet", wraps=True)
        self.editors: dict[str, QCheckBox | QSpinBox] = {}
        self._rows = {parameter: self._row(parameter) for mode in MODES for parameter in mode.parameters}
        lay_out(self, column(label(tr("Problem"), "heading"), self.modes, self._summary, *self._rows.values()))
        document.case_edited.connect(self._refresh)
        document.case_shown.connect(self._refresh)
        self._refresh()

    def switch(self, name: str) -> None:
        if name != self._document.maze.mode:
            self._document.edit(phrase("Change Mode"), mode_named(name).adopt)

    def _row(self, parameter: Parameter) -> QWidget:
        text, change = tr(parameter.label), partial(self._change, parameter)
        if parameter.is_switch:
            self.editors[parameter.name] = switch = QCheckBox(text)
            switch.toggled.connect(change)
            return switch
        self.editors[parameter.name] = number = number_box(text, 0, parameter.most)
        number.setFixedWidth(76)
        number.valueChanged.connect(change)
        holder = QWidget()
        lay_out(holder, row(label(text), None, number))
        return holder

    def _change(self, parameter: Parameter, value: int) -> None:
        values = {parameter.name: parameter.checked(value)}
        self._document.edit(phrase("Change Parameter"), lambda maze: with_parameters(maze, values))

    def _refresh(self) -> None:
        maze = self._document.maze
        mode = mode_of(maze)
        self.modes.setCurrentIndex(self.modes.findData(mode.name))
        self._summary.setText(tr(mode.summary))
        for parameter, holder in self._rows.items():
            holder.setVisible(parameter in mode.parameters)
            editor = self.editors[parameter.name]
            with QSignalBlocker(editor):
                if isinstance(editor, QCheckBox):
                    editor.setChecked(bool(parameter.of(maze)))
                elif editor.value() != parameter.of(maze):
                    editor.setValue(parameter.of(maze))


def mode_box(current: str | None = None) -> QComboBox:
    return choice_box(tr("Problem"), [(tr(mode.title), mode.name) for mode in MODES], current)
