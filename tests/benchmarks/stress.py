"""Finding and shrinking each of the tests' faults, over five seeds."""

import tempfile
import time

from mazeapp.judge import stress
from mazeapp.judge.program import built
from mazeapp.problems.catalogue import problem_named
from tests.benchmarks.measure import report
from tests.support.programs import FAULTS, program

for mode, fault in FAULTS:
    with tempfile.TemporaryDirectory() as folder, built(program(folder, mode, fault)) as faulty:
        times, sizes = [], set()
        for seed in range(5):
            began = time.perf_counter()
            sizes.add(stress.sizes(stress.hunt(faulty, problem_named(mode), seed).failure.cases))
            times.append(time.perf_counter() - began)
    report(f"{mode}, {fault}: the slowest seed", max(times), "s", most=10, remark="; ".join(sorted(sizes)))
