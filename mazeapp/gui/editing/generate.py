"""New mazes, with a live preview of the first."""

import secrets
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from mazeapp import generator
from mazeapp.drawing import overlays, terrain
from mazeapp.drawing.scene import Scene
from mazeapp.errors import MazeError
from mazeapp.generator import sowing
from mazeapp.generator.layouts import ALGORITHMS
from mazeapp.gui import theme
from mazeapp.gui.common.form import Preview
from mazeapp.gui.common.widgets import choice_box, icon_button, label, number_box, row
from mazeapp.gui.editing.sizes import SizeDialog
from mazeapp.gui.problems.picker import ProblemButton
from mazeapp.gui.solver import Result, work_out
from mazeapp.language import tr
from mazeapp.maze import MAX_CASES, Maze
from mazeapp.problems.catalogue import problem_of
from mazeapp.problems.problem import FLOORS, Problem

_SEEDS = 1_000_000
_USUAL_SIDE = 21


def _size_for(problem: Problem, like: Maze) -> tuple[int, int]:
    """Roomy, but no more than the judge takes. A maze that is larger already keeps its size under its own problem."""
    sides = (like.size[0], problem_of(like).floor_width(like)) if problem is problem_of(like) else (1, 1)
    rows, columns = (
        max(side, min(_USUAL_SIDE, judged[-1]))
        for side, judged in zip(sides, (problem.judge.rows, problem.judge.columns), strict=True)
    )
    return rows, columns


class GenerateDialog(SizeDialog):
    def __init__(self, parent: QWidget, like: Maze) -> None:
        self.preview = Preview()
        super().__init__(parent, tr("Generate"), tr("Generate"), self.preview)
        self.cases: list[Maze] = []
        self._like = like
        self._suggested = _size_for(problem_of(like), like)
        self.add_size(self._suggested)
        self.problem = ProblemButton(problem_of(like))
        self.algorithm = choice_box(
            tr("Algorithm"), [(tr(algorithm.title), algorithm.name) for algorithm in ALGORITHMS]
        )
        self.walls, self.loops = number_box(tr("Walls"), 0, 100, 25, "%"), number_box(tr("Loops"), 0, 100, 0, "%")
        self.density = number_box(tr("Other tiles"), 0, 100, 10, "%")
        wants = tr("Anything"), tr("Solvable"), tr("Unsolvable"), tr("Tight: just at the limit")
        self.want = choice_box(tr("Must be"), zip(wants, generator.WANTS, strict=True), "solvable")
        self.count = number_box(tr("Cases"), 1, MAX_CASES, 1)
        self.seed = number_box(tr("Seed"), 0, 2**31 - 1, secrets.randbelow(_SEEDS))
        self.adds = QCheckBox(tr("Add to the open document"))
        self.limits: dict[str, QSpinBox] = {}
        for box in (self.problem, self.algorithm, self.walls, self.loops, self.density, self.want, self.count):
            self.add(box.accessibleName(), box)
        dice = icon_button("dice-5-outline", tr("Another Seed"), lambda: self.seed.setValue(secrets.randbelow(_SEEDS)))
        self.add(tr("Seed"), row(self.seed, dice))
        self.form.addRow(self.adds)
        self.algorithm.currentIndexChanged.connect(self._take_usual_walls)
        for number in (self.rows, self.columns, self.walls, self.loops, self.density, self.seed):
            number.valueChanged.connect(self._refresh)
        for choice in (self.algorithm, self.want):
            choice.currentIndexChanged.connect(self._refresh)
        self.problem.chosen.connect(self._follow_problem)
        self._follow_problem()

    def _follow_problem(self) -> None:
        """A box for the number of floors and for the allowance, which may be left to fit the maze."""
        problem = self.problem.problem
        is_untouched, self._suggested = self.cells == self._suggested, _size_for(problem, self._like)
        for side, cells in zip((self.rows, self.columns), self._suggested, strict=True) if is_untouched else ():
            with QSignalBlocker(side):
                side.setValue(cells)
        while self.limits:
            self.form.removeRow(self.limits.popitem()[1])
        for parameter in filter(None, (problem.parameter(FLOORS), problem.allowance)):
            can_fit = bool(parameter.is_allowance and parameter.judged)
            least = parameter.allowed[0] - can_fit
            box = number_box(
                str(parameter.label), least, parameter.allowed[-1], least if can_fit else parameter.default
            )
            box.setSpecialValueText(tr("As many as needed") if can_fit else "")
            box.valueChanged.connect(self._refresh)
            self.form.insertRow(self.form.rowCount() - 3, label(str(parameter.label)), box)
            self.limits[parameter.name] = box
        self._refresh()

    @property
    def recipe(self) -> generator.Recipe:
        return generator.Recipe(
            self.cells,
            self.problem.problem,
            self.algorithm.currentData(),
            self.seed.value(),
            self.count.value(),
            self.loops.value() / 100,
            self.walls.value() / 100,
            self.density.value() / 100,
            self.want.currentData(),
            {name: box.value() for name, box in self.limits.items() if box.text() != box.specialValueText()},
        )

    def _take_usual_walls(self) -> None:
        self.walls.setValue(round(100 * (generator.algorithm_named(self.algorithm.currentData()).walls or 0)))

    def _refresh(self) -> None:
        recipe = replace(self.recipe, count=1)
        self.form.setRowVisible(self.walls, generator.algorithm_named(recipe.algorithm).walls is not None)
        self.form.setRowVisible(self.density, bool(sowing.others(recipe.problem)))
        self.remark.setText(tr("Generating…"))
        self.accept_button.setEnabled(True)
        self.worker.submit(lambda stop: work_out(generator.make(recipe, stop)[0], stop), self._show, self._refuse)

    def _show(self, result: Result) -> None:
        maze = result.answer.maze
        self.preview.show_scene(
            overlays.with_answer(Scene(maze, theme.colours(), terrain.overview(maze.grid)), result.showing)
        )
        self.remark.setText("\n".join([result.answer.verdict.headline, *result.answer.notes]))

    def _refuse(self, error: MazeError) -> None:
        self.preview.show_scene(None)
        self.remark.setText(str(error))
        self.accept_button.setEnabled(True)

    def accept(self) -> None:
        recipe = self.recipe
        self.remark.setText(tr("Generating…"))
        self.accept_button.setEnabled(False)
        self.worker.submit(lambda stop: generator.make(recipe, stop), self._finish, self._refuse)

    def _finish(self, cases: list[Maze]) -> None:
        self.cases = cases
        super().accept()
