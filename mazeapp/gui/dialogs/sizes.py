"""The dialogs that ask for two numbers: New, Resize and Go to Cell."""

import numpy as np
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QToolButton, QWidget

from mazeapp.gui.dialogs.form import FormDialog
from mazeapp.gui.panels.problem import mode_box
from mazeapp.gui.widgets import number_box, row
from mazeapp.language import phrase, tr
from mazeapp.maze import MAX_SIDE, Cell, Maze, frozen
from mazeapp.modes import mode_named, mode_of

_ANCHORS = (
    (phrase("Top left"), "↖"), (phrase("Top"), "↑"), (phrase("Top right"), "↗"),
    (phrase("Left"), "←"), (phrase("Centre"), "•"), (phrase("Right"), "→"),
    (phrase("Bottom left"), "↙"), (phrase("Bottom"), "↓"), (phrase("Bottom right"), "↘"),
)  # fmt: skip


class SizeDialog(FormDialog):
    def add_size(self, size: tuple[int, int]) -> None:
        self.rows = number_box(tr("Rows"), 1, MAX_SIDE, size[0])
        self.columns = number_box(tr("Columns"), 1, MAX_SIDE, size[1])
        self.add(tr("Rows"), self.rows)
        self.add(tr("Columns"), self.columns)
        self.rows.setFocus()
        self.rows.selectAll()

    @property
    def cells(self) -> tuple[int, int]:
        return self.rows.value(), self.columns.value()


class NewDialog(SizeDialog):
    def __init__(self, parent: QWidget, mode: str) -> None:
        super().__init__(parent, tr("New Maze"), tr("Create"))
        self.add_size((12, 12))
        self.mode = mode_box(mode)
        self.add(tr("Problem"), self.mode)

    @property
    def maze(self) -> Maze:
        rows, columns = self.cells
        maze = Maze(frozen(np.zeros(self.cells, np.uint8)), start=(0, 0), goal=(rows - 1, columns - 1))
        return mode_named(self.mode.currentData()).adopt(maze)


class ResizeDialog(SizeDialog):
    def __init__(self, parent: QWidget, size: tuple[int, int]) -> None:
        super().__init__(parent, tr("Resize"), tr("Resize"))
        self.add_size(size)
        self.anchors, grid = QButtonGroup(self), QGridLayout()
        grid.setSpacing(2)
        for index, (name, arrow) in enumerate(_ANCHORS):
            anchor = QToolButton()
            anchor.setText(arrow)
            anchor.setToolTip(tr(name))
            anchor.setAccessibleName(tr(name))
            anchor.setCheckable(True)
            anchor.setChecked(not index)
            anchor.setFixedSize(34, 30)
            self.anchors.addButton(anchor, index)
            grid.addWidget(anchor, *divmod(index, 3))
        self.add(tr("Keep in place"), row(grid, None))

    @property
    def anchor(self) -> tuple[float, float]:
        row, column = divmod(self.anchors.checkedId(), 3)
        return row / 2, column / 2


class GoToDialog(FormDialog):
    def __init__(self, parent: QWidget, maze: Maze, cell: Cell) -> None:
        super().__init__(parent, tr("Go to Cell"), tr("Go"))
        self._counting = counting = mode_of(maze).counting
        names = [tr("Row"), tr("Column")][:: -1 if counting.column_first else 1]
        lasts = counting.numbers((maze.size[0] - 1, maze.size[1] - 1))
        self.numbers = [
            number_box(name, counting.origin, last, now)
            for name, last, now in zip(names, lasts, counting.numbers(cell), strict=True)
        ]
        for name, number in zip(names, self.numbers, strict=True):
            self.add(name, number)
        self.numbers[0].setFocus()
        self.numbers[0].selectAll()
        self.remark.setText(tr(counting.description))

    @property
    def cell(self) -> Cell:
        return self._counting.cell(*(number.value() for number in self.numbers))
