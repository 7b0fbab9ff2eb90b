"""Contest programs for tests and benchmarks."""

from pathlib import Path

from mazeapp.gui import examples
from mazeapp.resources import resource

FAULTS = [
    ("rescue", "bite counter"),
    ("rescue", "one flag"),
    ("rescue", "state kept"),
    ("turns", "swapped"),
    ("turns", "first move"),
    ("princess", "plain"),
    ("princess", "goal skipped"),
]


def program(folder, mode, fault=""):
    if fault == "bite counter":
        return resource("examples", examples.BITE_COUNTER)
    source = (Path(__file__).parent.parent / "judge" / "programs" / "solver.py").read_text()
    path = Path(folder, "我的 program.py")
    path.write_text(source.replace('MODE, FAULT = "", ""', f"MODE, FAULT = {mode!r}, {fault!r}"))
    return path
