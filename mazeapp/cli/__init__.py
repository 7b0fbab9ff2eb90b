"""The `mazeapp` command: the editor, or one of the commands that need no display."""

import io
import os
import signal
import sys
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from mazeapp import storage
from mazeapp.errors import MazeError

_COMMANDS = ("solve", "check", "stress", "convert", "render", "generate")


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Unwinding, where the default would die at once, ends a program under test and removes temporary files.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    try:
        if arguments == ["--version"]:
            print(f"mazeapp {version('mazeapp')}")
            return 0
        if len(arguments) > 1 or any(word in _COMMANDS or word.startswith("-") for word in arguments):
            from mazeapp.cli.commands import dispatch

            status = dispatch(arguments)
            sys.stdout.flush()
            return status
        return _edit(Path(arguments[0]) if arguments else None)
    except MazeError as error:
        print(f"mazeapp: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _edit(path: Path | None) -> int:
    from mazeapp.gui.preflight import require_desktop

    if path:
        with storage.naming(path):
            path.stat()
    require_desktop()
    from mazeapp.gui.app import run_editor

    return run_editor(path)
