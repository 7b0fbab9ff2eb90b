import sys

from PySide6.QtGui import QGuiApplication

from mazeapp.judge.toolchain import CPP, PYTHON
from mazeapp.maze import Box
from tests.support.mazes import DATA, drawn
from tests.support.programs import needs, program


def show_check(user):
    user.window.inspector.setCurrentWidget(user.window.check)
    return user.window.check


def test_the_first_fault_is_marked_in_the_text_and_on_the_grid(user):
    user.open(DATA / "hdu1026.in")
    tab = show_check(user)
    QGuiApplication.clipboard().setText((DATA / "hdu1026.out").read_text().replace("14s:FIGHT AT (4,5)\n", ""))
    user.click(tab.paste_button)
    user.wait()
    assert user.document.index == 1 and tab.summary.text() == "2 of 3 cases are right."
    assert tab.message.text() == "Line 30: The monster at (4,5) has 1 HP, but the route does not fight it."
    scene = user.canvas.scene()
    assert tab.lines.fault == 29 and scene.frames[0][0] == Box(4, 5, 5, 6)
    assert [stroke.is_beside for _, stroke in scene.trails] == [False, True]
    user.click_row(tab.lines, 3)
    assert (user.document.index, tab.title.text(), user.canvas.scene().hero.place) == (0, "✓ Accepted", (2, 1))
    user.drag((0, 3))
    assert tab.title.text() == "Not checked"


def test_a_dropped_program_runs_only_when_asked(user, tmp_path):
    user.show(drawn("S. .G", "rescue"))
    (tmp_path / "a.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w'); print('No')")
    user.drop(tmp_path / "a.py")
    assert not (tmp_path / "ran").exists()
    tab = user.window.check
    user.click(tab.run_button)
    user.wait()
    assert "there is a way that takes 2 steps" in tab.message.text() and user.canvas.scene().trails


def test_a_program_can_be_stopped(user, tmp_path):
    (tmp_path / "a.py").write_text("while True: pass")
    user.will(tmp_path / "a.py")
    user.keys("F9")
    tab = user.window.check
    user.click(tab.stop_button)
    assert tab.title.text() == "Stopped" and not user.window.checker.is_busy


def test_a_maze_that_judge_text_cannot_hold_is_not_run(user, tmp_path):
    user.show(drawn("S.G", "rescue"))
    user.drop(program(tmp_path, "rescue"))
    user.command("Run My Program")
    assert "must be square" in user.window.check.message.text()


def test_the_manuals_walk_through(user):
    user.command("Example: One Bite Counter")
    tab = user.window.check
    user.click(tab.run_button)
    user.wait()
    assert tab.summary.text() == "4 of 4 cases are right."
    user.click(tab.hunt_button)
    user.wait()
    assert [maze.size for maze in user.document.cases] == [(3, 3)]
    assert (tab.lines.lines, tab.title.text()) == (["No"], "✗ A false no") and user.verdict.startswith("Yes")


def run(user, path, text):
    path.write_text(text, "utf-8")
    user.drop(path)
    user.command("Run My Program")
    return user.window.check


@needs("g++")
def test_the_case_that_crashes_is_selected_and_what_was_needed_is_told(user, tmp_path):
    small = drawn("S. .G", "rescue")
    user.show(small, small, drawn("S.. ... ..G", "rescue"), small)
    text = """#include <stdio.h>
void main() { char s[9]; gets(s);
    while (gets(s)) if (*s == '3') *(volatile int *)0 = 1; else if (*s == '2') puts("Yes"); }"""
    tab = run(user, tmp_path / "a.cpp", text)
    assert (user.document.index, tab.title.text(), tab.lines.lines) == (2, "✗ Crash", ["Yes", "Yes"])
    assert tab.summary.text() == "2 of 4 cases are right. The run ended at case 3."
    assert tab.note.isVisible() and "void main" in tab.note.text()
    user.document.select(3)
    assert tab.title.text() == "Not reached"


@needs("gcc")
def test_a_compilers_lines_are_not_wrapped_but_an_outputs_are(user, tmp_path):
    user.show(drawn("S. .G", "rescue"))
    lines = run(user, tmp_path / "mine.c", f"int main() {{ return {'1 + ' * 30}; }}").lines

    def shown():
        return [lines.model().index(row, 1).data() for row in range(len(lines.lines))]

    assert any(line.startswith("mine.c:1:") for line in shown()) and shown() == lines.lines
    assert lines.columnWidth(1) > max(map(lines.fontMetrics().horizontalAdvance, shown()))
    assert lines.horizontalScrollBar().isVisible()
    run(user, tmp_path / "a.py", "print('Yes ' * 30)")
    assert "\n" in shown()[0] and not lines.horizontalScrollBar().maximum()


def test_the_compilers_are_chosen_checked_and_remembered(launch, tmp_path):
    def choose(dialog):
        assert dialog.focusWidget() is dialog.commands[CPP]
        user.type(dialog.commands[PYTHON], "no-such-python")
        user.click(dialog.accept_button)
        assert dialog.isVisible() and "no-such-python" in dialog.remark.text()
        dialog.commands[PYTHON].setText(sys.executable)
        user.type(dialog.flags[PYTHON], "-O")
        user.click(dialog.accept_button)

    def look(dialog):
        assert (dialog.commands[PYTHON].text(), dialog.flags[PYTHON].text()) == (sys.executable, "-O")
        dialog.reject()

    user = launch()
    user.will(choose)
    user.command("Compilers…")
    user = launch()
    user.will(look)
    user.command("Compilers…")
    user.show(drawn("S. .G", "rescue"))
    assert run(user, tmp_path / "a.py", "print('No' if __debug__ else 'Yes')").title.text() == "✓ Accepted"
