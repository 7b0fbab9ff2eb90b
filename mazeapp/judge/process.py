"""Running a command with limits on time and output, and leaving none of its processes behind. No shell is used."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mazeapp.search.stop import Stop

_SHOWN_ERROR_BYTES = 4000
_MOST_ERROR_BYTES = 256 * 2**20


@dataclass(frozen=True)
class Ending:
    status: int
    output: bytes
    errors: bytes
    timed_out: bool
    overflowed: bool


def run(command: Sequence[str], data: bytes, folder: Path, seconds: float, most_bytes: int, stop: Stop) -> Ending:
    # Files, not pipes: nothing can block, whatever the program reads or leaves unread.
    with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        source.write(data)
        source.seek(0)

        def overflowed() -> bool:
            return (
                os.fstat(output.fileno()).st_size > most_bytes or os.fstat(errors.fileno()).st_size > _MOST_ERROR_BYTES
            )

        deadline = time.monotonic() + seconds
        process = subprocess.Popen(
            command, stdin=source, stdout=output, stderr=errors, cwd=folder, start_new_session=True
        )
        try:
            while (is_running := process.poll() is None) and time.monotonic() < deadline and not overflowed():
                stop.check()
                time.sleep(0.001)
        finally:
            _kill_family(process)
        output.seek(0)
        errors.seek(0)
        said = errors.read(_SHOWN_ERROR_BYTES // 2)
        # A compiler's first words matter most, and a traceback's last.
        errors.seek(max(len(said), os.fstat(errors.fileno()).st_size - _SHOWN_ERROR_BYTES // 2))
        is_cut = overflowed()
        return Ending(
            process.returncode, output.read(most_bytes), said + errors.read(), is_running and not is_cut, is_cut
        )


def _kill_family(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
