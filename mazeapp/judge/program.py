"""A user's program: built with what is on PATH, run on cases, and judged."""

import os
import re
import shutil
import signal
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from mazeapp import formats, storage
from mazeapp.errors import MazeError
from mazeapp.judge import process
from mazeapp.judge.check import Finding, Report, check, output_text
from mazeapp.language import tr
from mazeapp.maze import Maze
from mazeapp.modes import mode_of
from mazeapp.modes.faults import Kind
from mazeapp.search.stop import NEVER, Stop

_CPP = ("g++", "clang++", "c++")
_COMPILERS = {".c": ("gcc", "clang", "cc"), ".cpp": _CPP, ".cc": _CPP, ".cxx": _CPP, ".c++": _CPP}
SOURCE_SUFFIXES = (*_COMPILERS, ".java", ".py")
_COMPILE_SECONDS = 60


def is_program(path: Path) -> bool:
    """By its name, or by how it begins. Many disks mark every file as executable, so that says nothing."""
    if path.suffix.lower() in (*SOURCE_SUFFIXES, ".exe"):
        return True
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(4).startswith((b"\x7fELF", b"#!/", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"))
    return False


def time_limit(cases: Sequence[Maze]) -> float:
    """Generous, so that a correct program in a slow language is not accused."""
    return round(min(30, 2 + sum(maze.grid.size for maze in cases) / 2000))


@dataclass(frozen=True)
class Program:
    command: list[str]
    folder: Path

    def judge(self, cases: Sequence[Maze], stop: Stop = NEVER) -> Report:
        """Run on the cases and check the output. If the run itself fails, that is the first finding."""
        runs = [[maze] for maze in cases] if mode_of(cases[0]).limits.cases == 1 else [cases]
        outputs, failure = [], None
        for batch in runs:
            seconds, most_bytes = time_limit(batch), 2**20 + 300 * sum(maze.grid.size for maze in batch)
            data = formats.write(batch, formats.JUDGE)
            with storage.naming(self.command[0]):
                ending = process.run(self.command, data, self.folder, seconds, min(most_bytes, 2**28), stop)
            outputs.append(output_text(ending.output[: 2**16] if ending.overflowed else ending.output).rstrip() + "\n")
            if failure := _failure(ending, seconds):
                break
        report = check(cases, "".join(outputs), stop)
        return Report(report.output, [failure, *report.findings]) if failure else report


def _failure(ending: process.Ending, seconds: float) -> Finding | None:
    if ending.overflowed:
        return Finding(
            None, Kind.ENDLESS_OUTPUT, tr("The program printed far more than any answer needs, and was stopped.")
        )
    if ending.timed_out:
        return Finding(
            None, Kind.TIME_OUT, tr("The program was still running after {seconds} seconds.", seconds=seconds)
        )
    if not ending.status:
        return None
    if ending.status < 0:
        cause = signal.strsignal(-ending.status) or str(-ending.status)
    else:
        cause = tr("exit status {status}", status=ending.status)
    last_words = "\n".join(output_text(ending.errors).strip().splitlines()[-4:])
    return Finding(None, Kind.CRASH, f"{tr('The program crashed: {cause}.', cause=cause)}\n{last_words}".strip())


@contextmanager
def built(path: Path, stop: Stop = NEVER) -> Iterator[Program]:
    """Raises MazeError if the program is missing, has no compiler, or does not compile."""
    with tempfile.TemporaryDirectory(prefix="mazeapp-", ignore_cleanup_errors=True) as folder:
        with storage.naming(path):
            path.stat()
            command = _command(path.absolute(), Path(folder), stop)
        yield Program(command, Path(folder))


def _command(path: Path, folder: Path, stop: Stop) -> list[str]:
    suffix = path.suffix.lower()
    if suffix == ".py":
        return [sys.executable, str(path)]
    if suffix == ".java":
        return _java(path, folder, stop)
    if suffix in _COMPILERS:
        # A copy with a plain name, since some compilers cannot open every path.
        source, executable = f"main{suffix}", str(folder / "main.exe")
        shutil.copyfile(path, folder / source)
        flags = ["-O2", "-DONLINE_JUDGE", "-I", str(path.parent), "-o", executable, "-lm"]
        _compile([_tool(*_COMPILERS[suffix]), source, *flags], folder, stop)
        return [executable]
    if not (path.is_file() and os.access(path, os.X_OK)):
        raise MazeError(tr("this is neither an executable nor a C, C++, Java or Python source"))
    return [str(path)]


def _java(path: Path, folder: Path, stop: Stop) -> list[str]:
    """Java wants the file named after its public class, which contest sources seldom are."""
    text = output_text(storage.read_bytes(path))
    public = re.search(r"^\s*public\s+(?:final\s+)?class\s+(\w+)", text, re.MULTILINE)
    source = f"{public[1] if public else 'Main'}.java"
    (folder / source).write_text(text, "utf-8")
    _compile([_tool("javac"), "-encoding", "UTF-8", "-d", "classes", source], folder, stop)
    classes = sorted((folder / "classes").rglob("*.class"), key=lambda found: f"{found.stem}.java" != source)
    main = next((found for found in classes if b"([Ljava/lang/String;)V" in found.read_bytes()), None)
    if main is None:
        raise MazeError(tr("no class has a main method"))
    name = ".".join(main.relative_to(folder / "classes").with_suffix("").parts)
    return [_tool("java"), "-Xss64m", "-DONLINE_JUDGE=true", "-cp", "classes", name]


def _tool(*names: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise MazeError(tr("no compiler was found: install {names}, and put it on PATH", names=" / ".join(names)))


def _compile(command: list[str], folder: Path, stop: Stop) -> None:
    ending = process.run(command, b"", folder, _COMPILE_SECONDS, 2**20, stop)
    if ending.timed_out:
        raise MazeError(tr("the compiler was still running after {seconds} seconds", seconds=_COMPILE_SECONDS))
    if ending.status:
        raise MazeError(f"{tr('it does not compile:')}\n{output_text(ending.errors or ending.output).strip()}")
