"""Checking an output against its cases. Routes are replayed under the rules, never compared as text."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mazeapp.errors import MazeError, quoted
from mazeapp.formats.text import decode, split_lines
from mazeapp.judge.process import Run
from mazeapp.language import tr
from mazeapp.maze import Cell, Maze, Route
from mazeapp.modes import mode_of
from mazeapp.modes.faults import Fault, Kind, Line, Walker, expect_no_more, expect_wording, missing_after
from mazeapp.modes.parts import Solution
from mazeapp.search.stop import NEVER, Stop


@dataclass(frozen=True)
class Finding:
    """The verdict on one case's answer, or on the run as a whole if `case` is None."""

    case: int | None
    kind: Kind
    message: str = ""
    line: int | None = None
    cell: Cell | None = None
    # As far as it could be followed.
    route: Route = field(default_factory=Route)
    lines: range = range(0)

    @property
    def is_accepted(self) -> bool:
        return self.kind is Kind.ACCEPTED

    def __str__(self) -> str:
        if self.is_accepted:
            return tr(self.kind.value)
        return tr("Line {line}: {message}", line=self.line, message=self.message) if self.line else self.message


@dataclass(frozen=True)
class Report:
    output: str
    findings: list[Finding]
    # If a program made the output: its runs, with their time, memory and standard error.
    runs: Sequence[Run] = ()

    @property
    def first_fault(self) -> Finding | None:
        return next((finding for finding in self.findings if not finding.is_accepted), None)


def output_text(data: bytes) -> str:
    try:
        return decode(data)
    except MazeError:
        return data.decode("utf-8", "replace")


def check(cases: Sequence[Maze], output: str, stop: Stop = NEVER) -> Report:
    texts = [text.rstrip() for text in split_lines(output.removeprefix("\ufeff").rstrip())] if output.strip() else []
    findings, position = [], 0
    # With an answer for every case, any other line is a stray; else it may be a misspelt answer.
    openings = sum(mode_of(cases[0]).claims_a_way(cases[0], text) is not None for text in texts) if cases else 0
    has_all = openings >= len(cases)
    for index, maze in enumerate(cases):
        stop.check()
        end = _end_of_answer(maze, texts, position, skips_strays=has_all)
        lines = [Line(number + 1, texts[number]) for number in range(position, end)]
        findings.append(replace(_judge(index, maze, lines, stop), lines=range(position + 1, end + 1)))
        position = end
    if extra := next((number for number in range(position + 1, len(texts) + 1) if texts[number - 1]), None):
        message = tr("Every case is answered, but {found} follows.", found=quoted(texts[extra - 1]))
        findings.append(Finding(None, Kind.EXTRA, message, extra))
    return Report(output, findings)


def _end_of_answer(maze: Maze, texts: list[str], position: int, *, skips_strays: bool) -> int:
    mode, answer, has_opened = mode_of(maze), list[str](), False
    for index in range(position, len(texts)):
        is_opening = mode.claims_a_way(maze, texts[index]) is not None
        if is_opening and has_opened:
            return index
        has_opened |= is_opening
        if has_opened or (texts[index] and not skips_strays):
            answer.append(texts[index])
            if mode.is_whole(maze, answer):
                return index + 1
    return len(texts)


def _judge(index: int, maze: Maze, lines: list[Line], stop: Stop) -> Finding:
    mode = mode_of(maze)
    walker = Walker(mode.rules(maze), mode.counting)
    try:
        _check_answer(maze, mode.solve(maze, stop), lines, walker)
    except Fault as fault:
        return Finding(index, fault.kind, fault.message, fault.line, fault.cell, walker.route)
    return Finding(index, Kind.ACCEPTED, line=lines[0].number, route=walker.route)


def _check_answer(maze: Maze, best: Solution, lines: list[Line], walker: Walker) -> None:
    mode = mode_of(maze)
    if not lines:
        raise Fault(Kind.MISSING, tr("The output ends before this case's answer."))
    claim = mode.claims_a_way(maze, lines[0].text)
    if claim and best.solved:
        mode.check_way(maze, best, lines, walker)
    elif claim:
        raise _false_yes(maze, best, lines, walker)
    elif claim is False and best.cost is not None:
        message = tr("It says no, but there is a way that takes {amount}.", amount=mode.amount(best.cost))
        raise Fault(Kind.FALSE_NO, message, lines[0].number)
    else:
        wanted = list(mode.output(maze, best))
        for line, text in zip(lines, wanted, strict=False):
            expect_wording(line, text)
        if len(lines) < len(wanted):
            raise missing_after(lines[-1], wanted[len(lines)])
        expect_no_more(lines[len(wanted) :])


def _false_yes(maze: Maze, best: Solution, lines: list[Line], walker: Walker) -> Fault:
    """If the answer gives a route, the place where it breaks the rules is the best explanation."""
    mode, message = mode_of(maze), tr("It says that there is a way, but there is none.")
    if not mode.obstacle(maze):
        try:
            mode.check_way(maze, best, lines, walker)
        except Fault as fault:
            if fault.cell:
                return Fault(Kind.FALSE_YES, f"{message} {fault.message}", fault.line, fault.cell)
    return Fault(Kind.FALSE_YES, message, lines[0].number)
