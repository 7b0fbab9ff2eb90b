"""The Check menu."""

from PySide6.QtWidgets import QWidget

from mazeapp.gui.checking.checker import Checker
from mazeapp.gui.checking.compilers import CompilersDialog
from mazeapp.gui.common.menus import Menu
from mazeapp.gui.files import examples
from mazeapp.gui.files.opening import Opener
from mazeapp.language import phrase
from mazeapp.problems.catalogue import problem_named
from mazeapp.resources import resource


def add_commands(menu: Menu, window: QWidget, checker: Checker, opener: Opener) -> None:
    def show_example() -> None:
        opener.open_sample(problem_named("rescue"))
        checker.set_program(resource("examples", examples.BITE_COUNTER))

    menu.add(phrase("Paste Output"), checker.paste_output)
    menu.add(phrase("Open Output…"), checker.open_output)
    menu.addSeparator()
    menu.add(phrase("Choose a Program…"), checker.choose_program)
    menu.add(phrase("Run My Program"), checker.run, "F9")
    menu.add(phrase("Find a Failing Maze"), checker.hunt, "F10")
    menu.add(phrase("Compilers…"), lambda: CompilersDialog(window).run())
    menu.addSeparator()
    menu.add(phrase("Example: One Bite Counter"), show_example)
