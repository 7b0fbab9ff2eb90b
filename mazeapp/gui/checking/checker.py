"""Checks outputs, runs the user's program and hunts for failing mazes, on a worker. The Check tab shows its state."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from mazeapp import storage
from mazeapp.errors import MazeError
from mazeapp.formats.text import split_lines
from mazeapp.gui.common import asking
from mazeapp.gui.common.worker import Worker
from mazeapp.gui.document import Document, Source
from mazeapp.gui.files.opening import Opener
from mazeapp.gui.history import Cases
from mazeapp.judge import stress
from mazeapp.judge.check import Finding, Report, check, output_text
from mazeapp.judge.program import Program, built
from mazeapp.judge.toolchain import SOURCE_SUFFIXES
from mazeapp.language import tr
from mazeapp.problems.catalogue import problem_of
from mazeapp.search.stop import Stop

T = TypeVar("T")


class Checker(QObject):
    changed = Signal()
    # The user did something here, and should see the outcome.
    wants_attention = Signal()
    _progressed = Signal(str)

    def __init__(self, document: Document, opener: Opener, window: QWidget) -> None:
        super().__init__(window)
        self._document, self._opener, self._window = document, opener, window
        self._worker = Worker(self)
        self._progressed.connect(self._show_progress, Qt.ConnectionType.QueuedConnection)
        self._hunts = 0
        self._cases: Cases = ()
        self._findings: list[Finding] = []
        self.program: Path | None = None
        self.lines: list[str] = []
        self.are_lines_errors = False
        self.summary = ""
        # What it took to build the program.
        self.note = ""
        # Extra output, or a crash after the last answer: a fault of no one case.
        self.run_fault: Finding | None = None
        # A role, a title and a message that take the place of the verdict.
        self.status: tuple[str, str, str] | None = None

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy

    def finding_for(self, index: int) -> Finding | None:
        """None unless the case is still the one that was checked."""
        cases = self._document.cases
        is_same = index < min(len(cases), len(self._findings)) and cases[index] == self._cases[index]
        return self._findings[index] if is_same else None

    def is_unreached(self, index: int) -> bool:
        """Whether the run failed on an earlier case."""
        cases = self._document.cases
        return 0 < len(self._findings) <= index < len(self._cases) and cases[index] == self._cases[index]

    def finding_at(self, line: int) -> Finding | None:
        index = next((index for index, finding in enumerate(self._findings) if line in finding.lines), None)
        return None if index is None else self.finding_for(index)

    def paste_output(self) -> None:
        text, cases = QGuiApplication.clipboard().text(), self._document.cases
        self._report_on(cases, tr("Checking…"), lambda stop: check(cases, text, stop))

    def open_output(self) -> None:
        if path := asking.file_to_open(self._window, tr("Open Output"), []):
            self.check_file(path)

    def check_file(self, path: Path) -> None:
        cases = self._document.cases
        self._report_on(cases, tr("Checking…"), lambda stop: check(cases, output_text(storage.read_bytes(path)), stop))

    def choose_program(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in (*SOURCE_SUFFIXES, ".exe"))
        if path := asking.file_to_open(self._window, tr("Choose a Program"), [f"{tr('Programs')} ({patterns})"]):
            self.set_program(path)

    def set_program(self, path: Path) -> None:
        self.program, self.note = path, ""
        self._say("neutral", path.name, tr("It runs only when you ask, with your own rights: this is no sandbox."))

    def run(self) -> None:
        if path := self._program():
            cases = self._document.cases

            self._use(path, lambda program, stop: program.judge(cases, stop), partial(self._show_report, cases))
            self._say("neutral", tr("Running…"), "")

    def hunt(self) -> None:
        if path := self._program():
            problem, seed = problem_of(self._document.maze), self._hunts
            self._hunts += 1

            def job(program: Program, stop: Stop) -> stress.Hunt:
                return stress.hunt(program, problem, seed, stress.HUNT_SECONDS, stop, self._progressed.emit)

            self._use(path, job, self._show_hunt)
            self._say("neutral", tr("Looking for a failing maze…"), str(problem.title))

    def stop(self) -> None:
        if self.is_busy:
            self._worker.cancel()
            self._say("neutral", tr("Stopped"), tr("The program has been ended."))

    def _program(self) -> Path | None:
        if not self.program:
            self.choose_program()
        return self.program

    def _use(self, path: Path, job: Callable[[Program, Stop], T], show: Callable[[T], None]) -> None:
        def build_and_do(stop: Stop) -> tuple[str, T]:
            with built(path, stop) as program:
                return program.note, job(program, stop)

        def done(outcome: tuple[str, T]) -> None:
            self.note, result = outcome
            show(result)

        self.note = ""
        self._worker.submit(build_and_do, done, self._show_error)

    def _report_on(self, cases: Cases, title: str, job: Callable[[Stop], Report]) -> None:
        self.note = ""
        self._worker.submit(job, lambda report: self._show_report(cases, report), self._show_error)
        self._say("neutral", title, "")

    def _say(self, role: str, title: str, message: str) -> None:
        self.status = role, title, message
        self.wants_attention.emit()
        self.changed.emit()

    @Slot(str)
    def _show_progress(self, text: str) -> None:
        if self.is_busy and self.status:
            self.status = *self.status[:2], text
            self.changed.emit()

    def _show_error(self, error: MazeError) -> None:
        # A compiler's messages go where the output would.
        first, *rest = error.cause.split("\n")
        self._findings, self.lines, self.summary, self.run_fault = [], rest, "", None
        self.are_lines_errors = bool(rest)
        self._say("bad", Path(error.file).name if error.file else tr("Cannot run"), first[:1].upper() + first[1:])

    def _show_report(self, cases: Cases, report: Report) -> None:
        self._cases, self.status, self.are_lines_errors = cases, None, False
        self._findings = [finding for finding in report.findings if finding.case is not None]
        self.run_fault = next((finding for finding in report.findings if finding.case is None), None)
        self.lines = split_lines(report.output) if report.output.strip() else []
        right = sum(finding.is_accepted for finding in self._findings)
        self.summary = (
            tr("{right} of {count} cases are right.", right=right, count=len(cases)) if len(cases) > 1 else ""
        )
        if len(cases) > len(self._findings):
            self.summary += " " + tr("The run ended at case {number}.", number=len(self._findings))
        wrong = next((finding.case for finding in self._findings if not finding.is_accepted), None)
        if wrong is not None and self.finding_for(wrong):
            self._document.select(wrong)
        self.changed.emit()

    def _show_hunt(self, hunt: stress.Hunt) -> None:
        if not (failure := hunt.failure):
            message = tr("The program got all {count} cases right. Try again for other mazes.", count=hunt.passed)
            self._say("good", tr("No failing maze"), message)
            return

        def show() -> None:
            self._opener.show(failure.cases, Source(label=tr("Failing maze")))
            self._show_report(self._document.cases, failure.report)

        self._say("bad", tr("A failing maze was found"), str(failure.fault))
        self._opener.saver.settle(show)
