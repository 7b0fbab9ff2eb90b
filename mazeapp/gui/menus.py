"""Every command, in its menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSettings
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from mazeapp import edits, formats
from mazeapp.gui import examples, theme, translation
from mazeapp.gui.actions import Keys, command, switch
from mazeapp.gui.canvas.pointer import ZOOM_STEP
from mazeapp.gui.dialogs import help
from mazeapp.gui.dialogs.compilers import CompilersDialog
from mazeapp.gui.files.recent import recent_files
from mazeapp.language import phrase, tr
from mazeapp.maze import Maze, bounds
from mazeapp.modes import mode_named
from mazeapp.resources import resource

if TYPE_CHECKING:
    from mazeapp.gui.window import Window

Key = QKeySequence.StandardKey


def build(window: "Window") -> None:
    for title, fill in (
        (tr("&File"), _file),
        (tr("&Edit"), _edit),
        (tr("&View"), _view),
        (tr("&Tools"), _tools),
        (tr("&Maze"), _maze),
        (tr("&Solve"), _solve),
        (tr("&Check"), _check),
        (tr("&Help"), _help),
    ):
        fill(window, _Menu(title, window.menuBar()))


class _Menu(QMenu):
    def __init__(self, title: str, parent: "QMenuBar | _Menu") -> None:
        super().__init__(title, parent)
        parent.addMenu(self)

    def add(self, name: str, run: Callable[[], object], keys: Keys = None, icon: str | None = None) -> QAction:
        self.addAction(action := command(self, name, run, keys, icon))
        return action

    def add_choices(self, setting: str, names: dict[str, str], current: str, changed: Callable[[], object]) -> None:
        def choose(value: str) -> None:
            QSettings().setValue(setting, value)
            changed()

        group = QActionGroup(self)
        for value, name in names.items():
            action = group.addAction(self.add(name, partial(choose, value)))
            action.setCheckable(True)
            action.setChecked(value == current)


def _file(window: "Window", menu: _Menu) -> None:
    opener, saver, exporter = window.opener, window.saver, window.exporter
    menu.add(phrase("New…"), opener.new, Key.New, "file-outline")
    menu.add(phrase("Open…"), opener.open, Key.Open, "folder-open-outline")
    recent = _Menu(tr("Open Recent"), menu)

    def list_recent() -> None:
        recent.clear()
        for path in recent_files():
            recent.addAction(str(path).replace("&", "&&"), partial(opener.open_path, path))
        recent.setEnabled(not recent.isEmpty())

    menu.aboutToShow.connect(list_recent)
    by_mode = _Menu(tr("Examples"), menu)
    for mode, files in examples.EXAMPLES.items():
        of_mode = _Menu(tr(mode_named(mode).title), by_mode)
        for name, title in files.items():
            of_mode.add(title, partial(opener.open_example, resource("examples", name), tr(title)))
    menu.add(phrase("Paste as New"), opener.open_pasted, "Ctrl+Shift+V")
    menu.add(phrase("Recover Unsaved Work…"), window.offer_recovery)
    menu.addSeparator()
    menu.add(phrase("Save"), saver.save, Key.Save, "content-save-outline")
    menu.add(phrase("Save As…"), saver.save_as, ["Ctrl+Shift+S", Key.SaveAs])
    export = _Menu(tr("Export"), menu)
    export.add(phrase("Picture, PDF or GIF…"), exporter.picture, "Ctrl+E")
    export.addSeparator()
    export.add(formats.JUDGE.title, partial(exporter.text, formats.JUDGE))
    export.add(phrase("Judge output"), exporter.answers)
    export.addSeparator()
    for format in formats.EXPORTS:
        export.add(format.title, partial(exporter.text, format))
    menu.add(phrase("Print…"), exporter.print, Key.Print, "printer-outline")
    menu.addSeparator()
    menu.add(phrase("Quit"), window.close, ["Ctrl+Q", Key.Quit]).setMenuRole(QAction.MenuRole.QuitRole)


def _edit(window: "Window", menu: _Menu) -> None:
    document, clipboard, toolbox = window.document, window.clipboard, window.toolbox

    def select_all() -> None:
        toolbox.take(toolbox.select)
        toolbox.select.choose(bounds(document.maze))

    def delete() -> None:
        if toolbox.select.box:
            toolbox.select.delete(phrase("Delete"))
        elif toolbox.pointed and toolbox.current.uses_paint:
            window.canvas.keyboard.click(erases=True)

    menu.add(phrase("Undo"), document.undo, Key.Undo, "undo")
    menu.add(phrase("Redo"), document.redo, [Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"], "redo")
    menu.addSeparator()
    menu.add(phrase("Cut"), clipboard.cut, Key.Cut, "content-cut")
    menu.add(phrase("Copy"), clipboard.copy, Key.Copy, "content-copy")
    menu.add(phrase("Copy as Picture"), window.exporter.copy_picture, "Ctrl+Shift+C")
    menu.add(phrase("Paste"), window.paste, Key.Paste, "content-paste")
    menu.add(phrase("Delete"), delete, "Del")
    menu.addSeparator()
    menu.add(phrase("Select All"), select_all, Key.SelectAll)
    menu.add(phrase("Select None"), toolbox.select.leave, "Ctrl+Shift+A")


def _view(window: "Window", menu: _Menu) -> None:
    viewport = window.canvas.viewport
    menu.add(phrase("Zoom In"), lambda: viewport.zoom(ZOOM_STEP), [Key.ZoomIn, "Ctrl+="], "magnify-plus-outline")
    menu.add(phrase("Zoom Out"), lambda: viewport.zoom(1 / ZOOM_STEP), Key.ZoomOut, "magnify-minus-outline")
    menu.add(phrase("Fit"), viewport.fit, "Ctrl+0", "fit-to-screen-outline")
    menu.add(phrase("Actual Size"), viewport.zoom_to_full_size, "Ctrl+1")
    menu.add(phrase("Go to Cell…"), window.go_to_cell, "Ctrl+L")
    menu.addSeparator()
    menu.addAction(switch(menu, phrase("Thin Walls"), viewport.set_thin_walls, "Ctrl+T", setting="thin_walls"))
    menu.addActions([dock.toggleViewAction() for dock in window.docks])
    menu.addSeparator()
    _Menu(tr("Theme"), menu).add_choices("theme", theme.THEMES, theme.chosen(), window.dress)
    _Menu(tr("Language"), menu).add_choices(
        "language", translation.LANGUAGES, translation.chosen(), window.language_changed.emit
    )


def _tools(window: "Window", menu: _Menu) -> None:
    toolbox, group = window.toolbox, QActionGroup(menu)
    for tool in toolbox.tools:
        group.addAction(menu.add(tool.title, partial(toolbox.take, tool), tool.shortcut, tool.icon)).setCheckable(True)
    menu.addSeparator()
    menu.add(phrase("Smaller Brush"), lambda: toolbox.pen.set_width(toolbox.pen.width - 1), "[")
    menu.add(phrase("Larger Brush"), lambda: toolbox.pen.set_width(toolbox.pen.width + 1), "]")
    menu.addAction(
        switch(
            menu, phrase("Mirror Left and Right"), partial(toolbox.pen.set_mirror, 1), "Shift+X", "reflect-horizontal"
        )
    )
    menu.addAction(
        switch(menu, phrase("Mirror Top and Bottom"), partial(toolbox.pen.set_mirror, 0), "Shift+Y", "reflect-vertical")
    )


def _maze(window: "Window", menu: _Menu) -> None:
    def add_transform(name: str, change: Callable[[Maze], Maze], keys: Keys = None) -> None:
        menu.add(name, partial(window.toolbox.select.transform, name, change), keys)

    menu.add(phrase("Generate…"), window.opener.generate, "Ctrl+G", "auto-fix")
    menu.addSeparator()
    menu.add(phrase("Resize…"), window.resize_maze, "Ctrl+Shift+R")
    menu.add(phrase("Crop to Selection"), window.toolbox.select.crop)
    menu.add(phrase("Add a Border"), window.add_border)
    menu.addSeparator()
    add_transform(phrase("Flip Left and Right"), partial(edits.flip, axis=1), "X")
    add_transform(phrase("Flip Top and Bottom"), partial(edits.flip, axis=0), "Y")
    add_transform(phrase("Rotate Right"), partial(edits.rotate, clockwise=True), "Z")
    add_transform(phrase("Rotate Left"), partial(edits.rotate, clockwise=False), "Shift+Z")
    add_transform(phrase("Invert"), edits.invert, "Ctrl+I")
    add_transform(phrase("Clear"), edits.clear)
    menu.addSeparator()
    menu.addActions(window.cases.commands)


def _solve(window: "Window", menu: _Menu) -> None:
    menu.add(phrase("Solve"), window.solver.solve, "F5", "play")
    menu.add(phrase("Cancel"), window.escape, "Esc")
    menu.addAction(switch(menu, phrase("Live"), window.solver.set_live, setting="live", default=True))
    menu.addSeparator()
    menu.add(phrase("Play or Pause"), window.timeline.toggle, "P")
    menu.add(phrase("Step Back"), partial(window.timeline.step, -1), ",")
    menu.add(phrase("Step Forward"), partial(window.timeline.step, 1), ".")
    menu.addSeparator()
    menu.add(phrase("Watch the Search"), partial(window.show_search, heat=False), "F6")
    menu.add(phrase("Heat Map"), partial(window.show_search, heat=True), "F7")


def _check(window: "Window", menu: _Menu) -> None:
    checker = window.checker

    def show_example() -> None:
        name = "rescue-sample.in"
        window.opener.open_example(resource("examples", name), tr(examples.EXAMPLES["rescue"][name]))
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


def _help(window: "Window", menu: _Menu) -> None:
    menu.add(phrase("Manual"), lambda: help.Manual(window).show(), ["F1", Key.HelpContents], "help-circle-outline")
    menu.add(phrase("Shortcuts"), lambda: help.Shortcuts(window).show(), "Ctrl+/")
    menu.add(phrase("About mazeapp"), lambda: help.about(window)).setMenuRole(QAction.MenuRole.AboutRole)
