"""The judges' input. Each mode reads and writes one case; this finds the mode and handles the file around them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from mazeapp.errors import CannotHold, MazeError, quoted
from mazeapp.formats import census
from mazeapp.formats.reading import NotAMaze, Reading
from mazeapp.formats.text import is_prose, output_note
from mazeapp.language import tr
from mazeapp.maze import Maze, check_totals
from mazeapp.modes import MODES, mode_named, mode_of
from mazeapp.modes.mode import Mode
from mazeapp.modes.scanner import Scanner

NAME = "judge"
_STARTS_WITH_NUMBER = re.compile(r"\d+( |$)")


class FaultyJudgeText(MazeError):
    """The letters are a mode's own, but the text is not in order."""


def read(lines: list[str], preferred: str | None = None) -> Reading:
    if not _STARTS_WITH_NUMBER.match(Scanner(lines).rest_of_line()):
        raise NotAMaze
    modes = sorted(MODES, key=lambda mode: not preferred or mode is not mode_named(preferred))
    errors: dict[Mode, list[MazeError]] = {mode: [] for mode in modes}
    for is_usual in (True, False):
        for mode in modes:
            try:
                return _read_as(mode, lines, is_counted=mode.counts_cases == is_usual)
            except MazeError as error:
                errors[mode].append(error)
    furthest = {mode: max(found, key=lambda error: error.line or 0) for mode, found in errors.items()}
    letters = _letters_used(lines)
    likely = max(modes, key=lambda mode: (_share(mode, letters), furthest[mode].line or 0))
    if _share(likely, letters) < 0.7:
        raise NotAMaze
    fault = furthest[likely]
    is_nearly_pure = len(letters.keys() - _alphabet(likely)) <= 1
    raise (FaultyJudgeText if is_nearly_pure else MazeError)(fault.cause, fault.line)


def _read_as(mode: Mode, lines: list[str], *, is_counted: bool) -> Reading:
    scanner, reading = Scanner(lines), Reading(format=NAME)
    count = scanner.numbers(1, tr("the number of cases"))[0] if is_counted else None
    census.refuse_too_much(lines, mode.read_case, is_counted=is_counted)
    check_totals(count or 0, line=scanner.line)
    cases = reading.cases
    while following := scanner.rest_of_line():
        if cases and _is_past_the_input(mode, cases[0], following, islice(lines, scanner.line, None)):
            reading.notes.append(output_note(scanner.line))
            reading.format = None
            break
        if len(cases) == count:
            cause = tr("the count says {count}, but more follows: {found}", count=count, found=quoted(following))
            raise MazeError(cause, scanner.line)
        cases.append(mode.read_case(scanner))
        check_totals(len(cases), line=scanner.line)
    if count is not None and len(cases) < count:
        raise MazeError(
            tr("the count says {count}, but the cases end after {found}", count=count, found=len(cases)), scanner.line
        )
    if mode.limits.cases and len(cases) > mode.limits.cases:
        reading.notes.append(tr("The judge would not take so many cases: at most {most}.", most=mode.limits.cases))
    return reading


def _is_past_the_input(mode: Mode, first: Maze, following: str, below: Iterable[str]) -> bool:
    """Whether `following` begins the sample's output, or closing remarks."""
    if following[0].isdigit():
        return False
    if any(mode.claims_a_way(first, text) is not None for text in (following, following.split(" ")[0])):
        return True
    return is_prose(following) and all(is_prose(line) or not line.strip() for line in below)


def _letters_used(lines: list[str]) -> Counter[str]:
    """A sample of the characters in rows, leaving out whatever is only a number."""
    words = (word for line in islice(filter(None, lines), 20_000) for word in line[:5000].split() if not word.isdigit())
    return Counter("".join(word[:200] for word in islice(words, 500)).lower())


def _alphabet(mode: Mode) -> set[str]:
    return set(("".join(mode.letters) + mode.end_letters).lower())


def _share(mode: Mode, letters: Counter[str]) -> float:
    return sum(letters[letter] for letter in _alphabet(mode)) / max(1, letters.total())


def write(cases: Sequence[Maze]) -> list[str]:
    if not cases:
        return ["0"]
    mode = mode_of(cases[0])
    if any(mode_of(maze) is not mode for maze in cases):
        raise CannotHold(tr("judge text cannot hold cases of different modes"))
    if len(cases) > 1 and mode.limits.cases == 1:
        raise CannotHold(tr("this judge's text holds one case, and there are {count}", count=len(cases)))
    lines = [str(len(cases))] if mode.counts_cases else []
    for number, maze in enumerate(cases, 1):
        try:
            lines += mode.write_case(maze)
        except CannotHold as error:
            raise CannotHold(
                tr("judge text cannot hold case {number}: {cause}", number=number, cause=error.cause)
            ) from None
    return lines


def losses(cases: Sequence[Maze]) -> list[str]:
    return [tr("Judge text has no place for the names of cases.")] if any(maze.name for maze in cases) else []
