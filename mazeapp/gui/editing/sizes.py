"""The dialogs that ask for two numbers: New and Resize."""

import numpy as np
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QToolButton, QWidget

from mazeapp.gui.common.form import FormDialog
from mazeapp.gui.common.widgets import number_box, row
from mazeapp.gui.problems.picker import ProblemButton
from mazeapp.language import phrase, tr
from mazeapp.maze import FLOOR, MAX_SIDE, Maze, frozen
from mazeapp.problems.catalogue import adopt
from mazeapp.problems.problem import Problem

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
    def __init__(self, parent: QWidget, problem: Problem) -> None:
        super().__init__(parent, tr("New Maze"), tr("Create"))
        self.add_size((12, 12))
        self.problem = ProblemButton(problem)
        self.add(tr("Problem"), self.problem)

    @property
    def maze(self) -> Maze:
        rows, columns = self.cells
        problem, grid = self.problem.problem, np.zeros(self.cells, np.uint8)
        for corner, marker in (((0, 0), problem.start), ((rows - 1, columns - 1), problem.goal)):
            grid[corner] = (marker and marker.ground) or FLOOR
        return adopt(problem, Maze(frozen(grid), start=(0, 0), goal=(rows - 1, columns - 1)))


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
