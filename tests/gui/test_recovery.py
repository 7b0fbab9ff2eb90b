import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QGuiApplication

import mazeapp
from mazeapp.gui.dialogs.crash import CrashReport
from mazeapp.gui.files import recovery
from tests.support.mazes import drawn

# The real entry point, with a hand that paints a cell and reports each recovery file.
PAINTING_EDITOR = """
import sys
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from mazeapp import cli
from mazeapp.gui import app

def begin(editor, path):
    canvas = editor.window.canvas
    editor.recovery.written.connect(lambda: print("kept", flush=True))
    QTest.mouseClick(canvas, Qt.LeftButton, Qt.NoModifier, canvas.viewport.geometry.centre((0, 1)).toPoint())

app.Editor.begin = begin
cli.main()
"""


def kept():
    return list(recovery.folder().glob("*.maze"))


@pytest.mark.skipif(sys.platform != "linux", reason="the folders are moved by XDG variables")
def test_a_killed_editors_work_comes_back_but_a_running_editors_is_left_alone(user, tmp_path):
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "data"), "XDG_CONFIG_HOME": str(tmp_path / "other")}
    with subprocess.Popen([sys.executable, "-c", PAINTING_EDITOR], env=environment, stdout=subprocess.PIPE) as other:
        try:
            assert other.stdout.readline() == b"kept\n"
            user.editor.begin(None)
            assert not user.questions
        finally:
            other.kill()
    user.will("Later", "Recover")
    user.editor.begin(None)
    user.editor.begin(None)
    user.wait()
    assert user.rows.startswith(".#") and user.window.isWindowModified() and len(kept()) == 1
    user.will(tmp_path / "back.maze")
    with user.expecting(user.editor.recovery.written):
        user.keys("Ctrl+S")
    assert not kept()


def test_recovered_work_remembers_its_file_and_never_touches_it(launch, tmp_path):
    first, path = launch(), tmp_path / "mine.maze"
    mazeapp.save(drawn("S..G"), path)
    first.open(path)
    with first.expecting(first.editor.recovery.written):
        first.press((0, 1))  # a stroke that is still under way is kept too
    first.editor.terminate()
    assert mazeapp.load(path) == [drawn("S..G")]
    second = launch()
    second.will("Recover")
    second.editor.begin(None)
    second.wait()
    second.command("Save")
    assert mazeapp.load(path) == [drawn("S#.G")]


@pytest.mark.parametrize(("answer", "left"), [("Discard", 0), ("Cancel", 1)])
def test_only_a_discard_removes_unsaved_work(user, answer, left):
    user.drag((0, 1))
    user.editor.recovery.write_now()
    user.will(answer)
    user.window.close()
    assert len(kept()) == left


def test_an_unexpected_error_keeps_the_work_and_shows_a_report(user, capsys):
    user.drag((0, 1))
    user.editor.report(KeyError, KeyError("<b>surprise</b>"), None)
    assert tuple(mazeapp.load(kept()[0])) == user.document.cases
    user.wait()
    user.click(user.window.findChild(CrashReport).copy_button)
    assert "KeyError: '<b>surprise</b>'" in QGuiApplication.clipboard().text()
