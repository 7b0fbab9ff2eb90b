"""A reading that is in doubt, with the means to change it before it opens."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSlider, QWidget

from mazeapp.drawing import terrain
from mazeapp.drawing.scene import Scene
from mazeapp.errors import MazeError
from mazeapp.formats.reading import Hints, Reading
from mazeapp.gui import theme
from mazeapp.gui.common.form import FormDialog, Preview
from mazeapp.gui.common.widgets import label
from mazeapp.language import tr
from mazeapp.maze import Cell, size_text


class ImportDialog(FormDialog):
    def __init__(self, parent: QWidget, read: Callable[[Hints], Reading], reading: Reading, hints: Hints) -> None:
        self.preview = Preview()
        super().__init__(parent, tr("Is This the Maze?"), tr("Open"), self.preview)
        self._read, self.hints, guessed = read, hints, reading.guessed
        if guessed.wall is not None:
            self.wall = QLineEdit(guessed.wall)
            self.wall.setAccessibleName(tr("Wall symbols"))
            self.wall.textEdited.connect(lambda text: self._change(wall=text))
            self.add(tr("Wall symbols"), self.wall)
        if guessed.threshold is not None:
            self.threshold = QSlider(Qt.Orientation.Horizontal)
            self.threshold.setAccessibleName(tr("Threshold"))
            self.threshold.setMaximum(254)
            self.threshold.setValue(guessed.threshold)
            self.threshold.valueChanged.connect(lambda level: self._change(threshold=level))
            self.add(tr("Threshold"), self.threshold)
            self.light_walls = QCheckBox(tr("The walls are the light part"))
            self.light_walls.setChecked(bool(guessed.light_walls))
            self.light_walls.toggled.connect(lambda is_on: self._change(light_walls=is_on))
            self.form.addRow(self.light_walls)
        self.form.addRow(label(tr("Click the preview to place the start, and right-click for the goal."), wraps=True))
        self.preview.clicked.connect(self._place)
        self._show(reading)

    def _place(self, cell: Cell, button: Qt.MouseButton) -> None:
        self._change(**{"goal" if button == Qt.MouseButton.RightButton else "start": cell})

    def _change(self, **changes: Any) -> None:
        if "threshold" in changes or "light_walls" in changes:
            changes |= {"start": None, "goal": None}  # the size may change
        self.hints = hints = replace(self.hints, **changes)
        self.accept_button.setEnabled(False)
        self.worker.submit(lambda stop: self._read(hints), self._show, self._refuse)

    def _show(self, reading: Reading) -> None:
        self.reading, maze = reading, reading.cases[0]
        self.preview.show_scene(Scene(maze, theme.colours(), terrain.overview(maze.grid)))
        self.remark.setText("\n\n".join([size_text(maze.size), *reading.notes]))
        self.accept_button.setEnabled(True)

    def _refuse(self, error: MazeError) -> None:
        self.preview.show_scene(None)
        self.remark.setText(error.cause)
