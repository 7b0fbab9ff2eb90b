"""The Help menu."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from mazeapp.gui.common.menus import Key, Menu
from mazeapp.gui.help.manual import Manual, Shortcuts, about
from mazeapp.language import phrase


def add_commands(menu: Menu, window: QWidget) -> None:
    menu.add(phrase("Manual"), lambda: Manual(window).show(), ["F1", Key.HelpContents], "help-circle-outline")
    menu.add(phrase("Shortcuts"), lambda: Shortcuts(window).show(), "Ctrl+/")
    menu.add(phrase("About mazeapp"), lambda: about(window)).setMenuRole(QAction.MenuRole.AboutRole)
