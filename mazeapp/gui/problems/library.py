"""The user's own problems, and those that were chosen last."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

from mazeapp.errors import MazeError
from mazeapp.problems.catalogue import SUFFIX, is_built_in, read_problem_file
from mazeapp.problems.problem import Problem

_MOST_RECENT = 5


def folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation), "problems")


def _stored(setting: str) -> list[str]:
    stored = QSettings().value(setting) or []
    # QSettings hands a list of one back as a string.
    return stored if isinstance(stored, list) else [str(stored)]


def _put_first(setting: str, entry: str, most: int | None = None) -> None:
    QSettings().setValue(setting, list(dict.fromkeys([entry, *_stored(setting)]))[:most])


def own_problems() -> dict[Path, Problem]:
    """Those in the folder, and those that were saved or opened elsewhere. A file with a mistake is passed over."""
    found = {}
    for path in [*map(Path, _stored("problem_files")), *sorted(folder().glob(f"*{SUFFIX}"))]:
        with suppress(MazeError):
            if path.is_file() and not is_built_in(problem := read_problem_file(path)):
                found[path] = problem
    return found


def add(path: Path) -> None:
    _put_first("problem_files", str(path.absolute()))


def recent_names() -> list[str]:
    return _stored("recent_problems")


def remember(problem: Problem) -> None:
    _put_first("recent_problems", problem.name, _MOST_RECENT)
