"""A state machine over the real widgets: whatever is done, undo leads back to the start, and redo to the end."""

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

import mazeapp
from mazeapp.modes.answer import explain
from tests.support.mazes import MODE_NAMES, drawn
from tests.support.user import LEFT, RIGHT

FIRST = (drawn("S.#.3 .d... ##..G", "princess"), drawn("S... .#.. ..dG", "rescue"))
KEYS = [*"BELRKIMTFWD47SG[]XYZP", "Shift+R", "Shift+X", "Esc", "Del", "Return", "Down", "Shift+Right", "F5", "F6", "F7"]
KEYS += [f"Ctrl+{key}" for key in ("A", "X", "I", "D", "T", "PgUp", "PgDown", "Shift+N")] + ["Alt+Up", "Alt+Down"]
COMMANDS = ["Add a Border", "Crop to Selection", "Delete Case", "Clear", "Live"]
cells = st.tuples(st.integers(0, 4), st.integers(0, 5))


def test_undoing_everything_restores_the_first_document(user, tmp_path):
    document, path = user.document, tmp_path / "random.maze"

    class Editing(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            mazeapp.save(FIRST, path)
            user.show(*FIRST)
            user.drop(path)
            user.canvas.setFocus()
            user.keys("B", "Ctrl+C")
            self.first, self.held = FIRST, None

        @rule(key=st.sampled_from(KEYS))
        def type(self, key):
            user.keys(key)

        @rule(keys=st.sampled_from([["Ctrl+Z"], ["Ctrl+Y"], ["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"], ["Ctrl+C", "Ctrl+V"]]))
        def type_several(self, keys):
            user.keys(*keys)

        @rule(name=st.sampled_from(COMMANDS))
        def command(self, name):
            user.window.command(name).trigger()

        @rule(mode=st.sampled_from(MODE_NAMES))
        def switch_mode(self, mode):
            user.choose(user.window.problem.modes, mode)
            user.canvas.setFocus()

        @precondition(lambda self: not self.held)
        @rule(first=cells, second=cells, button=st.sampled_from([LEFT, LEFT, RIGHT]), lets_go=st.booleans())
        def drag(self, first, second, button, lets_go):
            user.press(first, button)
            user.pull(second)
            self.held = button
            if lets_go:
                self.let_go(second)

        @precondition(lambda self: self.held)
        @rule(cell=cells)
        def let_go(self, cell):
            user.pull(cell)
            user.release(cell, self.held)
            self.held = None

        @rule(reopens=st.booleans())
        def save(self, reopens):
            user.command("Save")
            assert tuple(mazeapp.load(path)) == document.cases and not document.is_modified
            if reopens:
                saved = document.cases
                self.check_history()
                user.drop(path)
                assert document.cases == saved
                self.first = saved

        @invariant()
        def the_answer_is_for_the_maze_on_show(self):
            user.wait()
            if result := user.window.solver.result:
                assert result.answer.verdict == explain(document.maze).verdict

        def check_history(self):
            document.settle()
            last, end = document.cases, document.history.index()
            for _ in range(end):
                user.keys("Ctrl+Z")
            assert document.cases == self.first
            for _ in range(end):
                user.keys("Ctrl+Y")
            assert document.cases == last

        def teardown(self):
            if self.held:
                self.let_go((0, 0))
            self.check_history()

    run_state_machine_as_test(
        Editing, settings=settings(max_examples=25, stateful_step_count=40, phases=[Phase.generate])
    )
