import os
import shutil
import threading

import pytest

from mazeapp import MazeError
from mazeapp.judge import program
from mazeapp.judge.program import built, is_program
from mazeapp.modes.faults import Kind
from mazeapp.search.stop import Cancelled, Stop
from tests.support.mazes import drawn

CASES = [drawn("S. .G", "rescue")]


@pytest.fixture
def source(tmp_path):
    def write(name, text):
        path = tmp_path / "我的 folder; echo" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write


def judged(path, stop=None):
    with built(path) as runnable:
        return runnable.judge(CASES, stop or Stop()).first_fault


@pytest.mark.parametrize(
    ("name", "compiler", "text"),
    [
        ("答案 1.c", "cc", '#include <stdio.h>\nint main(void) { puts("Yes"); return 0; }'),
        ("答案 1.cpp", "c++", '#include <cstdio>\nint main() { std::puts("Yes"); }'),
        (
            "答案 1.java",
            "javac",
            'public class Solve { public static void main(String[] a) { System.out.println("Yes"); } }',
        ),
        ("答案 1.py", "sh", "print('Yes')"),
        ("答案 1", "sh", "#!/bin/sh\necho Yes"),
    ],
)
def test_each_language_runs_from_an_awkward_path(source, name, compiler, text):
    if not shutil.which(compiler):
        pytest.skip(f"no {compiler}")
    path = source(name, text)
    path.chmod(0o755)
    assert is_program(path) and judged(path) is None


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("print('Yes'); 1 / 0", Kind.CRASH, "ZeroDivisionError"),
        ("import os; os.abort()", Kind.CRASH, "Abort"),
        ("import threading; threading.Event().wait()", Kind.TIME_OUT, "still running"),
        ("while True: print('Yes' * 999)", Kind.ENDLESS_OUTPUT, "far more"),
    ],
)
def test_each_failed_run_has_its_own_message(source, monkeypatch, text, kind, words):
    monkeypatch.setattr(program, "time_limit", lambda cases: 0.3 if kind is Kind.TIME_OUT else 60)
    fault = judged(source("a.py", text))
    assert fault.kind is kind and words in fault.message


@pytest.mark.skipif(not shutil.which("cc"), reason="no C compiler")
def test_a_compile_error_quotes_the_compiler(source):
    with pytest.raises(MazeError, match=r"(?s)does not compile.*nonsense"):
        judged(source("a.c", "int main(void) { return nonsense; }"))


def test_a_missing_compiler_and_a_file_that_is_no_program(source, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(MazeError, match="no compiler"):
        judged(source("a.cpp", ""))
    with pytest.raises(MazeError, match="neither an executable"):
        judged(source("a.txt", ""))


def test_stop_ends_the_program_and_its_children(source, tmp_path, monkeypatch):
    """The child holds a lock for as long as it lives, and says so through a pipe."""
    fcntl = pytest.importorskip("fcntl")
    monkeypatch.setattr(program, "time_limit", lambda cases: 60)
    lock, pipe, stop = tmp_path / "lock", tmp_path / "pipe", Stop()
    os.mkfifo(pipe)
    text = f"""
import fcntl, os, time
if os.fork() == 0:
    lock = open({str(lock)!r}, "w")
    fcntl.flock(lock, fcntl.LOCK_EX)
    open({str(pipe)!r}, "w").close()
time.sleep(100)
"""
    threading.Thread(target=lambda: (pipe.read_text(), stop.set()), daemon=True).start()
    with pytest.raises(Cancelled):
        judged(source("a.py", text), stop)
    with lock.open() as file:
        taker = threading.Thread(target=fcntl.flock, args=(file, fcntl.LOCK_EX), daemon=True)
        taker.start()
        taker.join(30)
        assert not taker.is_alive()
