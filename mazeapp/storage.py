"""The only code that reads or writes users' files."""

import errno
import os
import secrets
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from mazeapp import formats
from mazeapp.errors import MazeError
from mazeapp.formats.reading import Hints, Reading
from mazeapp.language import phrase, tr
from mazeapp.maze import Maze

_CAUSES = {
    errno.ENOENT: phrase("no such file or folder"),
    errno.EACCES: phrase("permission denied: it is read-only or not yours"),
    errno.EROFS: phrase("the disk is read-only"),
    errno.ENOSPC: phrase("the disk is full"),
    errno.EISDIR: phrase("it is a folder"),
}


class Stamp(NamedTuple):
    """Tells one state of a file from the next."""

    modified: int
    size: int
    inode: int


def stamp_of(path: Path) -> Stamp | None:
    try:
        facts = path.stat()
    except OSError:
        return None
    return Stamp(facts.st_mtime_ns, facts.st_size, facts.st_ino)


@contextmanager
def naming(file: Path | str) -> Iterator[None]:
    """Whatever goes wrong inside becomes a MazeError that names the file."""
    try:
        yield
    except MazeError as error:
        error.file = error.file or str(file)
        raise
    except OSError as error:
        cause = tr(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)
        raise MazeError(cause, file=str(file)) from error


def read_bytes(path: Path) -> bytes:
    with naming(path), path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        formats.check_bytes(size)
        # A pipe or a device has no size, and may have no end.
        data = file.read() if size else file.read(formats.MAX_BYTES + 1)
        formats.check_bytes(len(data))
        return data


def read(path: Path, hints: Hints | None = None) -> Reading:
    def beside(name: str) -> bytes:
        if "\0" in name or not (path.parent / name).is_file():
            raise MazeError(tr("it is not in the same folder"))
        return read_bytes(path.parent / name)

    with naming(path):
        return formats.read(read_bytes(path), hints, beside)


def write(cases: Sequence[Maze], path: Path, format: formats.Format) -> None:
    with naming(path):
        write_bytes(path, formats.write(cases, format))


def write_bytes(path: Path, data: bytes) -> None:
    """Afterward the file is either all new or all old. Links are followed and permissions kept."""
    with naming(path):
        mode = path.stat().st_mode if path.exists() else None
        if mode is not None and not stat.S_ISREG(mode):
            path.write_bytes(data)  # a pipe or a device must not be replaced
            return
        # The bits are looked at too, since the administrator may write anything.
        if mode is not None and not (mode & 0o222 and os.access(path, os.W_OK)):
            raise PermissionError(errno.EACCES, "read-only")
        target = Path(os.path.realpath(path))
        sibling = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
        try:
            with sibling.open("xb") as file:
                if mode is not None:
                    sibling.chmod(stat.S_IMODE(mode))
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            sibling.replace(target)
        finally:
            with suppress(OSError):
                sibling.unlink()
