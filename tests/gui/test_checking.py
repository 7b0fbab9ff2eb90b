from PySide6.QtGui import QGuiApplication

from mazeapp.maze import Box
from tests.support.mazes import DATA, drawn
from tests.support.programs import program


def show_check(user):
    user.window.inspector.setCurrentWidget(user.window.inspector.check)
    return user.window.inspector.check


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
    tab = user.window.inspector.check
    user.click(tab.run_button)
    user.wait()
    assert "there is a way that takes 2 steps" in tab.message.text() and user.canvas.scene().trails


def test_a_program_can_be_stopped(user, tmp_path):
    (tmp_path / "a.py").write_text("while True: pass")
    user.will(tmp_path / "a.py")
    user.keys("F9")
    tab = user.window.inspector.check
    user.click(tab.stop_button)
    assert tab.title.text() == "Stopped" and not user.window.checker.is_busy


def test_a_maze_that_judge_text_cannot_hold_is_not_run(user, tmp_path):
    user.show(drawn("S.G", "rescue"))
    user.drop(program(tmp_path, "rescue"))
    user.command("Run My Program")
    assert "must be square" in user.window.inspector.check.message.text()


def test_the_manuals_walk_through(user):
    user.command("Example: One Bite Counter")
    tab = user.window.inspector.check
    user.click(tab.run_button)
    user.wait()
    assert tab.summary.text() == "4 of 4 cases are right."
    user.click(tab.hunt_button)
    user.wait()
    assert [maze.size for maze in user.document.cases] == [(3, 3)]
    assert (tab.lines.lines, tab.title.text()) == (["No"], "✗ A false no") and user.verdict.startswith("Yes")
