"""A program's output, with its first fault marked in the text and on the grid."""

from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from mazeapp.answers.replay import Replay
from mazeapp.drawing.scene import Scene
from mazeapp.drawing.trail import Stroke, Trail
from mazeapp.gui import theme
from mazeapp.gui.checking.checker import Checker
from mazeapp.gui.common import legend
from mazeapp.gui.common.lines import LinesView
from mazeapp.gui.common.widgets import announce, busy_bar, button, column, label, lay_out, row
from mazeapp.gui.document import Document
from mazeapp.gui.solver import Solver
from mazeapp.gui.watching.tab import Tab
from mazeapp.judge.check import Finding
from mazeapp.language import tr
from mazeapp.maze import Box
from mazeapp.problems.catalogue import problem_of


@dataclass(frozen=True)
class _Claim:
    finding: Finding
    trail: Trail | None = None
    replay: Replay | None = None


class CheckTab(Tab):
    cell_blamed = Signal(object)

    def __init__(self, document: Document, solver: Solver, checker: Checker) -> None:
        super().__init__(document, solver)
        self._checker = checker
        self._claim: _Claim | None = None
        self._listed: list[str] | None = None
        self.card = QFrame()
        self.card.setAccessibleName(tr("Check"))
        self.title, self.message = label(role="heading", wraps=True), label(wraps=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.summary, self.lines = label(role="quiet", wraps=True), LinesView(tr("Your output"))
        self.note = label(role="quiet", wraps=True)
        self._busy_bar, self.stop_button = busy_bar(), button(tr("Stop"), checker.stop)
        lay_out(
            self.card,
            column(self.title, self.message, row(self._busy_bar, self.stop_button), spacing=4),
            12,
            10,
            12,
            10,
        )
        self.program_button = button("", checker.choose_program)
        self.paste_button = button(tr("Paste Output"), checker.paste_output)
        self.open_button = button(tr("Open Output…"), checker.open_output)
        self.run_button = button(tr("Run My Program"), checker.run)
        self.hunt_button = button(tr("Find a Failing Maze"), checker.hunt)
        keys = legend.legend(
            (legend.line("route"), tr("best route")), (legend.line("fault", is_dashed=True), tr("your route"))
        )
        layout = column(
            self.card,
            self.summary,
            self.note,
            self.lines,
            keys,
            row(self.paste_button, self.open_button),
            self.program_button,
            self.run_button,
            self.hunt_button,
        )
        layout.setStretchFactor(self.lines, 1)
        lay_out(self, layout, 12, 10, 12, 12)
        checker.wants_attention.connect(self.wants_attention)
        self.lines.line_chosen.connect(self._choose_line)
        for signal in (checker.changed, document.case_shown, document.case_edited):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        checker = self._checker
        finding = checker.finding_for(self.document.index)
        role, title, message = self._card_for(finding)
        theme.set_role(self.card, role)
        self.title.setText(title)
        self.message.setText(message)
        announce(self.card, f"{title}. {message}")
        for part in (self._busy_bar, self.stop_button):
            part.setVisible(checker.is_busy)
        name = checker.program and self.fontMetrics().elidedText(
            checker.program.name, Qt.TextElideMode.ElideMiddle, 150
        )
        self.program_button.setText(
            tr("Program: {name}", name=name.replace("&", "&&")) if name else tr("Choose a Program…")
        )
        self.summary.setText(checker.summary)
        self.summary.setVisible(bool(checker.summary and (finding or checker.is_unreached(self.document.index))))
        self.note.setText(checker.note)
        self.note.setVisible(bool(checker.note))
        if checker.lines is not self._listed:
            self._listed = checker.lines
            self.lines.show_lines(len(checker.lines), checker.lines.__getitem__, wraps=not checker.are_lines_errors)
        marked = checker.run_fault if checker.run_fault and checker.run_fault.line else finding
        self.lines.mark_fault(marked.line - 1 if marked and marked.line and not marked.is_accepted else None)
        if finding is not (self._claim and self._claim.finding):
            self._take(finding)

    def _card_for(self, finding: Finding | None) -> tuple[str, str, str]:
        checker = self._checker
        if checker.status:
            return checker.status
        if finding and checker.run_fault and (finding.is_accepted or not checker.run_fault.line):
            finding = checker.run_fault
        if finding and finding.is_accepted:
            return "good", f"✓ {tr(finding.kind.value)}", tr("The answer to this case is right.")
        if finding:
            return "bad", f"✗ {tr(finding.kind.value)}", str(finding)
        if checker.is_unreached(self.document.index):
            return "neutral", tr("Not reached"), tr("The program failed on an earlier case.")
        if checker.lines:
            return (
                "neutral",
                tr("Not checked"),
                tr("This maze is not the one that the output answers. Run or paste again."),
            )
        return (
            "neutral",
            tr("Why is my answer wrong?"),
            tr("Paste your program's output, or run the program, to see its first fault on the grid."),
        )

    def _take(self, finding: Finding | None) -> None:
        if finding and finding.replay and len(finding.route) > 1:
            self._claim = _Claim(finding, Trail(finding.replay), finding.replay)
        else:
            self._claim = _Claim(finding) if finding else None
        self.film_changed.emit()
        if finding and finding.cell:
            self.cell_blamed.emit(finding.cell)

    @property
    def _current(self) -> _Claim | None:
        return None if self.document.has_draft else self._claim

    def replay(self) -> Replay | None:
        return (self._current and self._current.replay) or super().replay()

    def caption(self, moment: int) -> str:
        tally = super().caption(moment)
        return tr("Your route: {tally}", tally=tally) if self._current and self._current.replay else tally

    def decorate(self, scene: Scene, moment: float) -> Scene:
        scene, claim = super().decorate(scene, moment), self._current
        if claim and claim.trail:
            stroke = Stroke(scene.colours.fault, is_dashed=True, is_beside=True, has_marks=False)
            scene = scene.plus(trails=((claim.trail, stroke),))
        cell = claim and claim.finding.cell
        return scene.plus(frames=((Box.at(cell, (1, 1)), scene.colours.fault),)) if cell else scene

    def mark(self, moment: int | None) -> None:
        claim = self._current
        if claim and claim.replay and problem_of(self.document.maze).judge.narrates:
            self.lines.mark(None if moment is None else claim.finding.lines.start - 1 + moment)

    def _choose_line(self, row: int) -> None:
        if finding := self._checker.finding_at(row + 1):
            self.document.select(finding.case or 0)
            if self._current and self._current.replay and problem_of(self.document.maze).judge.narrates:
                self.moment_chosen.emit(row + 1 - finding.lines.start)
