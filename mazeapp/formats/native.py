"""The .maze format: JSON that holds everything. resources/manual/files.md describes it."""

import json
import json.scanner
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from mazeapp.errors import MazeError
from mazeapp.formats.reading import Reading
from mazeapp.language import tr
from mazeapp.maze import (
    DOG,
    FLOOR,
    MAX_CASES,
    MAX_CELLS,
    MAX_SIDE,
    MONSTERS,
    WALL,
    Box,
    Cell,
    Grid,
    Maze,
    check_size,
    check_totals,
    frozen,
)
from mazeapp.modes import PLAIN, check_parameters, mode_named
from mazeapp.modes.mode import lettered
from mazeapp.modes.scanner import Alphabet

NAME = "maze"
VERSION = 1
LETTERS = {".": FLOOR, "#": WALL, "d": DOG, **{str(points): points for points in MONSTERS}}

_ALPHABET = Alphabet(LETTERS, any_case=False)
# Smaller grids are written out every time, since that reads better.
_WORTH_SHARING = 1000
_GAP = re.compile(r"[\s,:]*")
# A case's key for its rows, and the first of them. No name can look like this, since its quotes would be escaped.
_ROWS = re.compile(r'"rows(?:_of_case"\s*+:|"\s*+:\s*+\[\s*+"(?P<first>[^"\\]*+))')


def recognises(text: str) -> bool:
    return text[:200].lstrip().startswith("{") and ('"cases"' in text or '"mazeapp"' in text[:200])


def write(cases: Sequence[Maze]) -> Iterator[str]:
    yield from ("{", '  "format": "mazeapp",', f'  "version": {VERSION},', '  "cases": [')
    owners: dict[int, int] = {}
    for index, maze in enumerate(cases):
        facts = {
            "name": maze.name,
            "mode": mode_named(maze.mode).name,
            "parameters": {
                name: value if isinstance(value, bool) else int(value) for name, value in maze.parameters.items()
            },
            "start": maze.start,
            "goal": maze.goal,
        }
        yield "    {"
        yield from (f'      "{key}": {json.dumps(value, ensure_ascii=False)},' for key, value in facts.items())
        owner = owners.setdefault(id(maze.grid), index)
        if owner != index and maze.grid.size >= _WORTH_SHARING:
            yield f'      "rows_of_case": {owner}'
        else:
            *rows, last = lettered(maze, LETTERS)
            yield '      "rows": ['
            yield from (f'        "{row}",' for row in rows)
            yield from (f'        "{last}"', "      ]")
        yield "    }," if index + 1 < len(cases) else "    }"
    yield from ("  ]", "}")


class _Misfit(Exception):
    """A wrong value, and the keys that lead to it."""

    def __init__(self, cause: str, *path: str | int) -> None:
        self.cause, self.path = cause, path


def read(text: str) -> Reading:
    _refuse_too_much(text)
    try:
        return Reading(cases=_cases(_parsed(text)), format=NAME)
    except json.JSONDecodeError as error:
        raise MazeError(tr("this is not valid JSON: {cause}", cause=error.msg), error.lineno) from None
    except (RecursionError, ValueError):
        raise MazeError(tr("the JSON is nested too deeply, or has an endless number")) from None
    except _Misfit as misfit:
        raise MazeError(misfit.cause, _line_of(text, misfit.path)) from None


def _refuse_too_much(text: str) -> None:
    """Counts before parsing, which takes far longer."""
    cells = 0
    for cases, key in enumerate(_ROWS.finditer(text), 1):
        columns = len(key["first"] or "")
        rows = text.count('"', key.end(), text.find("]", key.end())) // 2 + 1 if columns else 0
        cells += rows * columns
        if cases > MAX_CASES or cells > MAX_CELLS or rows > MAX_SIDE:
            line = text.count("\n", 0, key.start()) + 1
            check_size(rows or 1, columns or 1, line)
            check_totals(cases, cells, line)


def _parsed(text: str) -> Any:
    """As json.loads, but by the standard library's Python scanner: the C one would hold the GIL throughout."""
    decoder = json.JSONDecoder()
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    return decoder.decode(text)


def _cases(document: dict[str, Any]) -> list[Maze]:
    if document.get("format") != "mazeapp":
        raise _Misfit(tr('"format" must be "mazeapp"'), "format")
    version = _field(document, "version", int)
    if version > VERSION:
        cause = tr(
            "this file has format version {version}; this mazeapp reads up to {known}. Please upgrade.",
            version=version,
            known=VERSION,
        )
        raise _Misfit(cause, "version")
    cases: list[Maze] = []
    cells = 0
    for index, entry in enumerate(_field(document, "cases", list)):
        try:
            cases.append(_case(entry, cases))
            cells += cases[-1].grid.size if "rows" in entry else 0
            check_totals(len(cases), cells)
        except (_Misfit, MazeError) as fault:
            cause = tr("case {number}: {cause}", number=index + 1, cause=fault.cause)
            raise _Misfit(cause, "cases", index, *getattr(fault, "path", ())) from None
    return cases


def _case(entry: Any, earlier: list[Maze]) -> Maze:
    if not isinstance(entry, dict):
        raise _Misfit(tr("a case must be a JSON object"))
    if "rows" in entry or "rows_of_case" not in entry:
        grid = _grid(_field(entry, "rows", list))
    elif (owner := _field(entry, "rows_of_case", int)) in range(len(earlier)):
        grid = earlier[owner].grid
    else:
        raise _Misfit(tr('"rows_of_case" must name an earlier case'), "rows_of_case")
    with _blaming("mode"):
        mode = mode_named(_field(entry, "mode", str, PLAIN.name))
    maze = Maze(
        grid,
        mode=mode.name,
        start=_end(entry, "start", grid),
        goal=_end(entry, "goal", grid),
        parameters=_field(entry, "parameters", dict, {}),
        name=_field(entry, "name", str, ""),
    )
    with _blaming("parameters"):
        check_parameters(maze)
    return maze


@contextmanager
def _blaming(*path: str | int) -> Iterator[None]:
    try:
        yield
    except MazeError as error:
        raise _Misfit(error.cause, *path) from None


def _field(entry: dict[str, Any], key: str, kind: type, default: Any = None) -> Any:
    value = entry.get(key, default)
    if type(value) is not kind:
        raise _Misfit(tr('"{key}" is missing or of the wrong type', key=key), key)
    return value


def _end(entry: dict[str, Any], key: str, grid: Grid) -> Cell | None:
    match entry.get(key):
        case None:
            return None
        case [int(row), int(column)] if Box(0, 0, *grid.shape).holds((row, column)):
            return row, column
    raise _Misfit(tr('"{key}" must be null, or [row, column] inside the maze', key=key), key)


def _grid(rows: list[Any]) -> Grid:
    columns = len(rows[0]) if rows and isinstance(rows[0], str) else 1
    check_size(len(rows), columns)
    grid = np.empty((len(rows), columns), np.uint8)
    for index, row in enumerate(rows):
        if not isinstance(row, str) or len(row) != columns:
            raise _Misfit(
                tr("row {row} must be a text of {columns} cells", row=index + 1, columns=columns), "rows", index
            )
        with _blaming("rows", index):
            grid[index] = np.frombuffer(_ALPHABET.values(row), np.uint8)
    return frozen(grid)


def _line_of(text: str, path: Sequence[str | int]) -> int:
    """The line of the value at `path` in valid JSON, or of its nearest container."""
    decoder = json.JSONDecoder()

    def past_gap(position: int) -> int:
        return _GAP.match(text, position).end()  # type: ignore[union-attr]

    position = past_gap(0)
    for wanted in path:
        inside, index = past_gap(position + 1), 0
        while text[inside] not in "]}":
            key: str | int = index
            if isinstance(wanted, str):
                key, inside = decoder.raw_decode(text, inside)
                inside = past_gap(inside)
            if key == wanted:
                position = inside
                break
            inside, index = past_gap(decoder.raw_decode(text, inside)[1]), index + 1
    return text.count("\n", 0, position) + 1
