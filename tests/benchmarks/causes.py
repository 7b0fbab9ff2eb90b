"""Naming the cause for each wrong program in wrong/, from the start of its build. Add words to try only some."""

import statistics
import sys
import time
from pathlib import Path

from mazeapp.judge import stress
from mazeapp.judge.program import built
from mazeapp.problems.catalogue import problem_named
from tests.benchmarks.measure import report

right = wrong = 0
times = []
for path in sorted((Path(__file__).parent / "wrong").glob("*__*")):
    name, cause, _ = path.stem.split("__")
    if sys.argv[1:] and not any(word in path.name for word in sys.argv[1:]):
        continue
    began = time.perf_counter()
    with built(path) as program:
        failure = stress.hunt(program, problem_named(name)).failure
        found = time.perf_counter() - began
        causes = stress.causes_of(program, failure) if failure else []
    times.append(time.perf_counter() - began)
    first = causes[0].id if causes else "no evidence" if failure else "no failure"
    right += first == cause
    wrong += bool(causes) and first != cause
    remark = "" if first == cause else f"{first}: {causes[0].message}" if causes else first
    print(f"{path.name:<52}{found:6.1f} s{times[-1]:6.1f} s  {remark}", flush=True)
report(f"the first cause is right, of {len(times)} programs", 100 * right / len(times), "%", least=90)
report("the first cause is wrong", 100 * wrong / len(times), "%", most=5)
report("from the start to the cause, median", statistics.median(times), "s", most=10)
