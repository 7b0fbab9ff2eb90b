"""The arguments that several commands share, and reading cases as they ask."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from mazeapp import formats, storage
from mazeapp.errors import MazeError, quoted
from mazeapp.formats.reading import Hints
from mazeapp.maze import Cell, Maze, with_parameters
from mazeapp.problems.catalogue import problem_of
from mazeapp.problems.problem import Problem

MODE_HELP = "A name from `mazeapp problems`, or the path of a problem file."

Input = Annotated[str, typer.Argument(metavar="FILE", help="A maze file of any kind, or - for standard input.")]
ModeOption = Annotated[str | None, typer.Option("--mode", metavar="M", help=MODE_HELP)]
Start = Annotated[str | None, typer.Option("--start", metavar="ROW,COL", help="The start, counted from 0.")]
Goal = Annotated[str | None, typer.Option("--goal", metavar="ROW,COL", help="The goal, counted from 0.")]
Settings = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="A parameter of the mode.")]
Wall = Annotated[
    str | None, typer.Option("--wall", metavar="SYMBOLS", help="Wall symbols; for a picture, light or dark.")
]
Json = Annotated[bool, typer.Option("--json", help="Print a JSON list, an object a case.")]

_SWITCHES = dict.fromkeys(("true", "on", "yes"), True) | dict.fromkeys(("false", "off", "no"), False)


def tell(notes: Iterable[str]) -> None:
    for note in notes:
        print(f"note: {note}", file=sys.stderr)


def read_bytes(file: str) -> bytes:
    if file != "-":
        return storage.read_bytes(Path(file))
    with storage.naming("standard input"):
        if sys.stdin is None:
            raise MazeError("it is closed")
        data = sys.stdin.buffer.read(formats.MAX_BYTES + 1)
        formats.check_bytes(len(data))
        return data


def read_cases(
    file: str,
    mode: str | None = None,
    start: str | None = None,
    goal: str | None = None,
    settings: list[str] | None = None,
    wall: str | None = None,
) -> list[Maze]:
    hints = Hints(mode, wall, _cell("--start", start), _cell("--goal", goal))
    with storage.naming("standard input" if file == "-" else file):
        reading = formats.read(read_bytes(file), hints) if file == "-" else storage.read(Path(file), hints)
    tell(reading.notes)
    if reading.is_doubtful:
        tell(["This reading is in doubt; --wall, --start and --goal change it."])
    if not settings:
        return reading.cases
    return [with_parameters(maze, parameters(problem_of(maze), settings)) for maze in reading.cases]


def parameters(problem: Problem, settings: list[str] | None) -> dict[str, int]:
    known, values = {parameter.name: parameter for parameter in problem.parameters}, {}
    for setting in settings or ():
        name, _, text = map(str.strip, setting.partition("="))
        if name not in known:
            raise MazeError(
                f"--set: {problem.name} has no parameter {quoted(name)}; it has {', '.join(known) or 'none'}"
            )
        value = int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else _SWITCHES.get(text.lower(), text)
        value = known[name].words.index(text) if text in known[name].words else value
        values[name] = known[name].checked(value)
    return values


def pair(flag: str, text: str, form: str) -> Cell:
    found = re.fullmatch(r"\(? *([0-9]{1,18}) *[,，xX×] *([0-9]{1,18}) *\)?", text.strip())
    if not found:
        raise MazeError(f"{flag} takes {form}, not {quoted(text)}")
    return int(found[1]), int(found[2])


def _cell(flag: str, text: str | None) -> Cell | None:
    return None if text is None else pair(flag, text, "ROW,COL")
