"""The table that compares the algorithms, and chooses the one to watch."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from mazeapp.answers.solving import answer_for
from mazeapp.gui.common.tables import make_plain
from mazeapp.language import tr
from mazeapp.problems import units
from mazeapp.problems.logic import Question
from mazeapp.search.layout import Layout
from mazeapp.search.trace import STRATEGIES, Strategy, Trace, strategies_for

_ROW = 26
_NAME, _EXPANDED, _COST = range(3)


class AlgorithmTable(QTableWidget):
    def __init__(self) -> None:
        super().__init__(len(STRATEGIES), 3)
        make_plain(self, tr("Algorithms"), _ROW)
        self.setHorizontalHeaderLabels([tr("Algorithm"), tr("Expanded"), tr("Cost")])
        header = self.horizontalHeader()
        header.show()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        header.setFixedHeight(_ROW)
        for index, strategy in enumerate(STRATEGIES):
            for place, text in enumerate((tr(strategy.title), "", "")):
                self.setItem(index, place, QTableWidgetItem(text))
        self.setCurrentCell(0, _NAME)

    @property
    def strategy(self) -> Strategy:
        return STRATEGIES[max(0, self.currentRow())]

    def offer_for(self, layout: Layout) -> None:
        """Only the algorithms that suit its problem."""
        strategies = strategies_for(layout)
        for index, strategy in enumerate(STRATEGIES):
            self.setRowHidden(index, strategy not in strategies)
        self.setColumnHidden(_COST, not layout.logic.question.is_route)
        self.setFixedHeight(_ROW * (len(strategies) + 1) + 2)
        if self.strategy not in strategies:
            with QSignalBlocker(self):
                self.setCurrentCell(STRATEGIES.index(strategies[0]), _NAME)

    def show_runs(self, traces: Mapping[Strategy, Trace], best: float | None, *, is_busy: bool) -> None:
        for index, strategy in enumerate(STRATEGIES):
            expanded, cost = "…" if is_busy else "", ""
            if run := traces.get(strategy):
                expanded, found = f"{run.expanded:,}", _answer_of(run)
                cost = "–" if found is None else str(units.rounded(found))
                cost += "  ✗" if shortfall(run, best) else ""
            for place, text in ((_EXPANDED, expanded), (_COST, cost)):
                self.model().setData(self.model().index(index, place), text)


def _answer_of(run: Trace) -> float | None:
    return None if run.cost is None else answer_for(run.run.layout, run.cost)


def shortfall(run: Trace, best: float | None) -> str:
    """How an algorithm's route is worse than the best, if it is."""
    layout, found = run.run.layout, _answer_of(run)
    if best is None or not layout.logic.question.is_route:
        return ""
    amount, name = layout.problem.amount, tr(run.strategy.title)
    if found is None:
        return tr("{name} misses the way: the best route takes {best}.", name=name, best=amount(best))
    if found <= best + 1e-6 or layout.logic.question is Question.ANY:
        return ""
    return tr(
        "{name} does not find the best route: {found} against {best}. "
        "It keeps the first way that it finds to each cell, whatever that costs.",
        name=name,
        found=amount(found),
        best=amount(best),
    )
