import sys

import pytest

from mazeapp import cli
from mazeapp.judge import toolchain
from tests.support.programs import needs


@pytest.fixture
def stress(capsys):
    def run(path, *options, mode="rescue"):
        return cli.run(["stress", str(path), "--mode", mode, "--seconds", "0", *options]), *capsys.readouterr()

    return run


def test_what_a_program_prints_is_shown_clean_and_short(source, stress):
    text = r"import sys; print('\x1b[2J' + 'y' * 400_000, '\a\n' * 9999); sys.exit('\x1b]0;' + 'z' * 50_000)"
    status, out, _ = stress(source("a.py", text), mode="shortest")
    assert status == 1 and r"\x1b[2Jyyy" in out and r"\x1b]0;zzz" in out
    assert len(out) < 2000 and out.replace("\n", "").isprintable()


def test_flags_are_for_one_run_unless_remembered(source, stress):
    path = source("a.py", "import sys; sys.exit(f'level {sys.flags.optimize}')")
    assert "level 2" in stress(path, "--flags", "-B -OO", mode="shortest")[1]
    assert "level 0" in stress(path, mode="shortest")[1]
    stress(path, "--python", sys.executable, "--flags=-O", "--remember", mode="shortest")
    assert "level 1" in stress(path, mode="shortest")[1]


@needs("g++")
def test_the_chosen_compiler_is_used_and_what_was_needed_is_told(source, stress):
    text = '#include <stdio.h>\n#ifdef __cplusplus\nvoid main() { puts("as " WORDS); }\n#endif'
    flags = """'-DWORDS="C plus"'"""
    _, out, err = stress(source("a.c", text), "--compiler", "g++", "--flags", flags, mode="shortest")
    assert "as C plus" in out and "void main" in err


@pytest.mark.parametrize(
    ("options", "words"),
    [(["--python", "no-such-python"], '"no-such-python", chosen for Python'), (["--flags", '"-O'], "not closed")],
)
def test_a_choice_that_cannot_work_is_refused_and_not_kept(source, stress, options, words):
    for more in ([], ["--remember"]):
        status, _, err = stress(source("a.py", ""), *options, *more)
        assert status == 2 and words in err and not toolchain.file().exists()


@pytest.mark.parametrize("text", ["{", "[]", '{"Python": {"flags": 5}}', '{"Python": {"colour": ""}}'])
def test_damaged_settings_are_named(source, stress, text):
    toolchain.file().parent.mkdir(parents=True)
    toolchain.file().write_text(text)
    status, _, err = stress(source("a.py", ""))
    assert status == 2 and "compilers.json: these settings are damaged" in err
