"""Opening the largest text files, and generating."""

import tempfile
from functools import partial
from pathlib import Path

import mazeapp
from tests.benchmarks.measure import median_ms, report

(maze,) = mazeapp.generate((4096, 4096), seed=1)
with tempfile.TemporaryDirectory() as folder:
    for format in ("maze", "judge", "text", "csv", "map"):
        path = Path(folder, format)
        mazeapp.save(maze, path, format=format)
        report(f"open 4096 x 4096 as {format}", median_ms(partial(mazeapp.load, path), 3), "ms", most=1000)
report("generate a 2001 x 2001 backtracker maze", median_ms(lambda: mazeapp.generate((2001, 2001)), 3), "ms", most=1000)
