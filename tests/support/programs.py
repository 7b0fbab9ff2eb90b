"""Contest programs for tests and benchmarks."""

import shutil
import sys
from pathlib import Path

import pytest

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


def needs(command):
    return pytest.mark.skipif(not shutil.which(command), reason=f"no {command}")


@pytest.fixture(autouse=True)
def own_compilers(tmp_path, monkeypatch):
    """The choice of compilers is kept in a folder of the test's own."""
    monkeypatch.setenv("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME", str(tmp_path / "settings"))
