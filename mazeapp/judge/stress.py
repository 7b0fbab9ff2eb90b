"""Hunting for an input that a program gets wrong, and shrinking it while it fails in the same way."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain

from mazeapp import formats
from mazeapp.judge import samples
from mazeapp.judge.check import Finding, Report
from mazeapp.judge.program import Program
from mazeapp.judge.shrink import simpler_inputs
from mazeapp.language import tr
from mazeapp.maze import Maze, size_text
from mazeapp.problems.problem import Problem
from mazeapp.search.stop import NEVER, Stop

HUNT_SECONDS = 20
SHRINK_SECONDS = 60


@dataclass(frozen=True)
class Failure:
    cases: list[Maze]
    report: Report
    fault: Finding
    # Whether every simpler input was tried, and none failed so.
    is_minimal: bool = False


@dataclass(frozen=True)
class Hunt:
    passed: int
    failure: Failure | None


def hunt(
    program: Program,
    problem: Problem,
    seed: int = 0,
    seconds: float = HUNT_SECONDS,
    stop: Stop = NEVER,
    progress: Callable[[str], None] = lambda text: None,
) -> Hunt:
    deadline, passed = time.monotonic() + seconds, 0
    for cases in samples.runs(problem, seed, stop):
        if failure := _failure(program, cases, stop):
            return Hunt(passed, shrink(program, failure, stop, progress))
        passed += len(cases)
        progress(tr("{count} cases are right so far; now at {size}", count=passed, size=sizes(cases[:1])))
        if time.monotonic() > deadline:
            break
    return Hunt(passed, None)


def shrink(program: Program, failure: Failure, stop: Stop, progress: Callable[[str], None]) -> Failure:
    deadline, tried = time.monotonic() + SHRINK_SECONDS, set()
    # Most faults need only the case that shows them, or that and the one before it.
    at = failure.fault.case
    guesses = [] if at is None else [failure.cases[at : at + 1], failure.cases[max(at - 1, 0) : at + 1]]
    while True:
        progress(tr("Found one. Shrinking it: {size}", size=sizes(failure.cases)))
        for cases in chain(guesses, simpler_inputs(failure.cases)):
            if time.monotonic() > deadline:
                return failure
            if (text := hash(tuple(formats.JUDGE.write(cases)))) in tried:
                continue
            tried.add(text)
            simpler = _failure(program, cases, stop)
            if simpler and simpler.fault.kind is failure.fault.kind:
                failure, guesses = simpler, []
                break
        else:
            return replace(failure, is_minimal=True)


def _failure(program: Program, cases: list[Maze], stop: Stop) -> Failure | None:
    report = program.judge(cases, stop)
    return Failure(cases, report, fault) if (fault := report.first_fault) else None


def sizes(cases: list[Maze]) -> str:
    return ", ".join(size_text(maze.size) for maze in cases[:3]) + (", …" if len(cases) > 3 else "")
