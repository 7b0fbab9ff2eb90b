"""Watching four algorithms search this maze, and the heat map of least costs."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from mazeapp.drawing import overlays
from mazeapp.drawing.overlays import Heat
from mazeapp.drawing.scene import Scene
from mazeapp.gui.document import Document
from mazeapp.gui.panels import legend
from mazeapp.gui.panels.lines import LinesView
from mazeapp.gui.panels.tab import Tab
from mazeapp.gui.panels.tables import make_plain
from mazeapp.gui.solver import Solver
from mazeapp.gui.widgets import choice_box, column, label, lay_out, row
from mazeapp.gui.worker import Worker
from mazeapp.language import tr
from mazeapp.maze import Maze
from mazeapp.modes import mode_of, units
from mazeapp.search.general import least_costs
from mazeapp.search.stop import Stop
from mazeapp.search.trace import ALGORITHMS, DIJKSTRA, Algorithm, Trace, too_large_to_trace, trace

_ROW = 26
_QUEUE_SHOWN = 30


class SearchTab(Tab):
    def __init__(self, document: Document, solver: Solver) -> None:
        super().__init__(document, solver)
        self._worker = Worker(self)
        self._subject: Maze | None = None
        self.traces: dict[Algorithm, Trace] = {}
        self.heat: Heat | None = None
        self.view = choice_box(tr("Show"), [(tr("Search"), False), (tr("Heat map"), True)])
        self.layers = choice_box(tr("Layer"), [])
        self.table = QTableWidget(len(ALGORITHMS), 3)
        self._set_up_table()
        self.remark, self.queue = label(wraps=True), LinesView(tr("Next in the queue"))
        self.shortfall = label(role="warning", wraps=True)
        self._search_part, self._heat_part, self.heat_range = QWidget(), QWidget(), label(role="quiet")
        keys = legend.legend((legend.patch("visited"), tr("visited")), (legend.patch("frontier"), tr("frontier")))
        lay_out(
            self._search_part,
            column(self.table, self.shortfall, keys, label(tr("Next in the queue"), "heading"), self.queue),
        )
        explanation = label(
            tr("Each cell's least cost from the start. Zoom in to read the numbers."), "quiet", wraps=True
        )
        lay_out(
            self._heat_part,
            column(
                row(label("0", "quiet"), legend.Sample(legend.heat_ramp, 120), self.heat_range, None), explanation, None
            ),
        )
        lay_out(
            self, column(row(self.view, self.layers), self.remark, self._search_part, self._heat_part), 12, 10, 12, 12
        )
        self._heat_part.hide()
        self.view.currentIndexChanged.connect(self._work)
        self.layers.activated.connect(self._change_layer)
        self.table.currentCellChanged.connect(self._work)
        for signal in (document.case_edited, document.case_shown):
            signal.connect(self._work)
        solver.changed.connect(self._describe)

    def _set_up_table(self) -> None:
        table = self.table
        make_plain(table, tr("Algorithms"), _ROW)
        table.setHorizontalHeaderLabels([tr("Algorithm"), tr("Expanded"), tr("Cost")])
        table.horizontalHeader().show()
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        table.horizontalHeader().setHighlightSections(False)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setFixedHeight(_ROW)
        table.setFixedHeight(_ROW * (len(ALGORITHMS) + 1) + 2)
        for index, algorithm in enumerate(ALGORITHMS):
            for place, text in enumerate((tr(algorithm.title), "", "")):
                table.setItem(index, place, QTableWidgetItem(text))
        table.setCurrentCell(0, 0)

    @property
    def algorithm(self) -> Algorithm:
        return ALGORITHMS[max(0, self.table.currentRow())]

    @property
    def _shows_heat(self) -> bool:
        return bool(self.view.currentData())

    @property
    def _trace(self) -> Trace | None:
        is_current = self._subject is self.document.maze and not self._shows_heat
        return self.traces.get(self.algorithm) if is_current else None

    def showEvent(self, event: QShowEvent) -> None:
        self._work()

    def hideEvent(self, event: QHideEvent) -> None:
        self._worker.cancel()

    def _change_layer(self) -> None:
        self.heat = None
        if self._shows_heat:
            self._work()
        self.scene_changed.emit()

    def _obstacle(self, maze: Maze) -> str | None:
        if self._shows_heat:
            return None if maze.start else tr("There is no start")
        if limit := too_large_to_trace(maze):
            return f"{limit} {tr('The heat map works at any size.')}"
        return mode_of(maze).obstacle(maze)

    def _work(self) -> None:
        """Queue whatever is missing for the maze on show."""
        if not self.isVisible():
            return
        maze = self.document.committed
        rules = mode_of(maze).rules(maze)
        if maze is not self._subject:
            self._subject, self.traces, self.heat = maze, {}, None
            self._list_layers([rules.layer_name(layer) for layer in range(rules.layers)])
        self._worker.cancel()
        self._search_part.setVisible(not self._shows_heat)
        self._heat_part.setVisible(self._shows_heat)
        start, goal, layer = maze.start, maze.goal, self.layers.currentData()
        if start and self._shows_heat and not self.heat:

            def heat(stop: Stop) -> Heat:
                costs = least_costs(rules, start, stop)
                return Heat.of(costs.min(axis=0) if layer is None else costs[layer].copy())

            self._worker.queue(heat, self._take_heat)
        elif start and goal and not self._shows_heat and not self._obstacle(maze):
            for algorithm in dict.fromkeys((self.algorithm, *ALGORITHMS)):
                if algorithm not in self.traces:
                    self._worker.queue(partial(trace, rules, start, goal, algorithm), self._take_trace)
        self._describe()
        self.film_changed.emit()

    def _list_layers(self, names: list[str]) -> None:
        chosen = self.layers.currentText()
        self.layers.clear()
        self.layers.addItem(tr("All layers"), None)
        for layer, name in enumerate(names):
            self.layers.addItem(name, layer)
        self.layers.setCurrentText(chosen)
        self.layers.setVisible(len(names) > 1)

    def _take_heat(self, heat: Heat) -> None:
        self.heat = heat
        self.heat_range.setText(mode_of(self.document.committed).amount(heat.most))
        self._describe()
        self.film_changed.emit()

    def _take_trace(self, run: Trace) -> None:
        self.traces[run.algorithm] = run
        self._describe()
        if run.algorithm is self.algorithm:
            self.film_changed.emit()

    def _describe(self) -> None:
        if not self.isVisible() or self.document.has_draft:
            return
        for index, algorithm in enumerate(ALGORITHMS):
            run = self.traces.get(algorithm)
            cost = "" if not run else "–" if run.cost is None else str(units.rounded(round(run.cost, 2)))
            texts = (
                (f"{run.expanded:,}", cost + "  ✗" * bool(self._shortfall(run)))
                if run
                else ("…" * self._worker.is_busy, "")
            )
            for place, text in enumerate(texts, 1):
                self.table.model().setData(self.table.model().index(index, place), text)
        is_working = self._worker.is_busy and not (self._trace or (self._shows_heat and self.heat))
        self.shortfall.setText(self._shortfall(self._trace) if self._trace else "")
        self.shortfall.setVisible(bool(self.shortfall.text()))
        self.remark.setText(self._obstacle(self.document.committed) or (tr("Searching…") if is_working else ""))
        self.remark.setVisible(bool(self.remark.text()))
        self.scene_changed.emit()

    def _shortfall(self, run: Trace) -> str:
        """How an algorithm's route is worse than the best, if it is."""
        exact = self.traces.get(DIJKSTRA)
        best = self.solver.result.answer.solution.cost if self.solver.result else exact.cost if exact else None
        if best is None or (run.cost is not None and run.cost <= best + 1e-6):
            return ""
        amount = mode_of(self.document.committed).amount
        if run.cost is None:
            return tr(
                "{name} misses the way: the best route takes {best}.", name=tr(run.algorithm.title), best=amount(best)
            )
        return tr(
            "{name} does not find the best route: {found} against {best}. "
            "It keeps the first way that it finds to each cell, whatever that costs.",
            name=tr(run.algorithm.title),
            found=amount(run.cost),
            best=amount(best),
        )

    def replay(self) -> None:
        return None

    def film(self) -> object:
        return self._trace

    def length(self) -> int:
        return self._trace.expanded if self._trace else 0

    def caption(self, moment: int) -> str:
        if not (run := self._trace):
            return ""
        waiting = len(run.frontier(moment))
        return tr(
            "{name}: {count} expanded, {waiting} queued", name=tr(run.algorithm.title), count=moment, waiting=waiting
        )

    def mark(self, moment: int | None) -> None:
        if not (run := self._trace):
            self.queue.show_lines(0, str)
            return
        mode, head = (
            mode_of(self.document.maze),
            run.frontier(run.expanded if moment is None else moment)[:_QUEUE_SHOWN],
        )
        rules = mode.rules(self.document.maze)

        def describe(place: int) -> str:
            row, column, layer = run.states[head[place]].tolist()
            facts = [mode.counting.name((row, column)), mode.amount(run.costs[head[place]])]
            return "  ".join(facts + [rules.layer_name(layer)] * (rules.layers > 1))

        self.queue.show_lines(len(head), describe)

    def decorate(self, scene: Scene, moment: float) -> Scene:
        if self._trace:
            return overlays.with_search(scene, self._trace, int(moment), self.layers.currentData())
        is_current = self._shows_heat and self._subject is scene.maze
        return overlays.with_heat(scene, self.heat) if self.heat and is_current else scene
