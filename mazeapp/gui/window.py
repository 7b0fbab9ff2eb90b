"""The main window: makes the parts, lays them out and wires them together."""

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QDockWidget, QFrame, QMainWindow, QWidget

from mazeapp import edits
from mazeapp.errors import MazeError
from mazeapp.gui import menus, theme
from mazeapp.gui.canvas.banner import Banner
from mazeapp.gui.canvas.canvas import Canvas
from mazeapp.gui.canvas.notice import Notice
from mazeapp.gui.canvas.timeline import Timeline
from mazeapp.gui.checker import Checker
from mazeapp.gui.dialogs.sizes import GoToDialog, ResizeDialog
from mazeapp.gui.document import Document
from mazeapp.gui.files.exporting import Exporter
from mazeapp.gui.files.opening import Opener, local_file
from mazeapp.gui.files.recovery import Recovery
from mazeapp.gui.files.saving import Saver
from mazeapp.gui.files.watching import Watcher
from mazeapp.gui.panels.case_model import CaseModel
from mazeapp.gui.panels.cases import CasesPanel
from mazeapp.gui.panels.inspector import Inspector
from mazeapp.gui.panels.palette import PalettePanel
from mazeapp.gui.panels.problem import ProblemPanel
from mazeapp.gui.panels.status import StatusBar
from mazeapp.gui.solver import Solver
from mazeapp.gui.toolbar import ToolBar
from mazeapp.gui.tools.clipboard import Clipboard
from mazeapp.gui.tools.toolbox import Toolbox
from mazeapp.gui.widgets import column, lay_out, row
from mazeapp.gui.worker import Worker
from mazeapp.judge.program import is_program
from mazeapp.language import phrase, tr
from mazeapp.modes import mode_of


class Window(QMainWindow):
    language_changed = Signal()
    finished = Signal()

    def __init__(self, document: Document, recovery: Recovery) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        theme.choose()
        self.document, self._recovery = document, recovery
        self._may_close = False
        self._commands: dict[str, QAction] = {}
        self._make_parts()
        self._lay_out()
        self._wire()
        self.dress()
        self._show_title()
        self._restore_layout()
        self.canvas.setFocus()

    def _make_parts(self) -> None:
        document = self.document
        self.solver, self.toolbox = Solver(document, self), Toolbox(document, self)
        self.notice, self.timeline = Notice(), Timeline()
        self.saver = Saver(document, self)
        self.opener = Opener(document, self.saver, self.notice, self)
        self.watcher = Watcher(document, self.saver, self.notice, self)
        self.clipboard = Clipboard(document, self.toolbox, self.opener.open_pasted)
        self.checker = Checker(document, self.opener, self)
        self.inspector = Inspector(document, self.solver, self.checker, self.timeline)
        self.canvas = Canvas(document, self.toolbox, self.inspector.decorate)
        self.banner = Banner(self.solver, self.toolbox)
        self.exporter = Exporter(document, self.canvas.viewport, lambda: self.inspector.search.algorithm, self)
        self.problem, self.paints = ProblemPanel(document), PalettePanel(document, self.toolbox)
        self.cases = CasesPanel(document, CaseModel(document, self.solver, self.checker.finding_for, self))
        self.status = StatusBar(document, self.toolbox, self.canvas.viewport)

    def _lay_out(self) -> None:
        middle = QFrame()
        middle.setObjectName("middle")
        under, left = row(self.timeline), QWidget()
        under.setContentsMargins(18, 6, 18, 12)
        stage = column(self.notice, self.banner, self.canvas, under, spacing=0)
        stage.setStretchFactor(self.canvas, 1)
        lay_out(middle, stage)
        self.setCentralWidget(middle)
        side = column(self.problem, self.paints, self.cases, spacing=14)
        side.setStretchFactor(self.cases, 1)
        lay_out(left, side, 12, 12, 12, 6)
        self.docks = [
            self._dock("left", tr("Problem and Cases"), left, Qt.DockWidgetArea.LeftDockWidgetArea),
            self._dock("right", tr("Results"), self.inspector, Qt.DockWidgetArea.RightDockWidgetArea),
        ]
        self.setStatusBar(self.status)
        menus.build(self)
        self.addActions(list(self.paints.shortcuts.values()))
        self._commands = {action.objectName(): action for action in self.findChildren(QAction)}
        self.toolbar = ToolBar(self.document, self.toolbox, self.command)
        self.addToolBar(self.toolbar)

    def _dock(self, name: str, title: str, content: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, features=QDockWidget.DockWidgetFeature.DockWidgetClosable)
        dock.setObjectName(name)
        dock.setTitleBarWidget(QWidget())
        dock.setWidget(content)
        self.addDockWidget(area, dock)
        return dock

    def _wire(self) -> None:
        self.document.state_changed.connect(self._show_title)
        self._recovery.failed.connect(self.notice.say)
        self.exporter.exported.connect(lambda news: self.status.showMessage(news, 10_000))
        self.saver.saved.connect(self.notice.hide)
        self.cases.wants_attention.connect(self.docks[0].show)
        self.inspector.currentChanged.connect(
            lambda: self.banner.set_overlay_shown(self.inspector.front is not self.inspector.search)
        )
        self.inspector.scene_changed.connect(self.canvas.refresh)
        self.inspector.cell_of_interest.connect(self.canvas.viewport.reveal)
        self.toolbox.pointed_changed.connect(self.inspector.point_at)
        self.toolbox.select.cell_chosen.connect(self.inspector.seek_cell)
        self.toolbox.tool_changed.connect(self._focus_for_walking)
        self.checker.changed.connect(self.cases.model.refresh)
        self.checker.wants_attention.connect(lambda: self._bring_forward(self.inspector.check))
        for part in (self.opener, self.saver, self.exporter):
            part.worker.busy_changed.connect(self._show_busy)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.dress)

    def command(self, name: str) -> QAction:
        """By its untranslated name."""
        return self._commands[name]

    def dress(self) -> None:
        theme.dress(self)

    def _show_title(self) -> None:
        name = self.document.source.title.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] — mazeapp")
        self.setWindowModified(not self.document.history.isClean())

    @property
    def is_busy_with_files(self) -> bool:
        return any(part.worker.is_busy for part in (self.opener, self.saver, self.exporter))

    def _show_busy(self) -> None:
        self.status.busy.setVisible(self.is_busy_with_files)

    def _focus_for_walking(self) -> None:
        if self.toolbox.current is self.toolbox.walker:
            self.canvas.setFocus()

    def _bring_forward(self, tab: QWidget) -> None:
        self.docks[1].show()
        self.inspector.setCurrentWidget(tab)

    # Commands that need several parts

    def escape(self) -> None:
        """Call off the nearest thing that is under way."""
        if self.toolbox.escape():
            return
        if self.checker.is_busy:
            self.checker.stop()
        elif self.opener.worker.is_busy or self.exporter.worker.is_busy:
            self.opener.worker.cancel()
            self.exporter.worker.cancel()
        elif self.solver.is_busy:
            self.solver.cancel()
        else:
            self.toolbox.put_away()
            self.canvas.setFocus()

    def paste(self) -> None:
        maze, opening = self.document.maze, QGuiApplication.clipboard().text()[:200].strip().split("\n")[0]
        is_output = not opening.strip().isdigit() and mode_of(maze).claims_a_way(maze, opening.strip()) is not None
        if is_output or self.inspector.check.isAncestorOf(self.focusWidget()):
            self.checker.paste_output()
        else:
            self.clipboard.paste()

    def show_search(self, *, heat: bool) -> None:
        self.inspector.search.view.setCurrentIndex(int(heat))
        self._bring_forward(self.inspector.search)

    def go_to_cell(self) -> None:
        dialog = GoToDialog(self, self.document.maze, self.canvas.keyboard.cursor)
        if dialog.run():
            viewport = self.canvas.viewport
            if viewport.geometry.size < 8:
                viewport.zoom_to_full_size()
                viewport.centre_on(dialog.cell)
            self.canvas.setFocus()
            self.canvas.keyboard.go_to(dialog.cell)

    def resize_maze(self) -> None:
        dialog = ResizeDialog(self, self.document.maze.size)
        if dialog.run():
            self.document.edit(phrase("Resize"), lambda maze: edits.resize(maze, dialog.cells, dialog.anchor))

    def add_border(self) -> None:
        try:
            self.document.edit(phrase("Add a Border"), edits.add_border)
        except MazeError as error:
            self.notice.say(str(error))

    def offer_recovery(self) -> None:
        if not self._recovery.offer(self, self.opener):
            self.notice.say(tr("Nothing was recovered."))

    # Drops

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if local_file(data) or data.hasText() or data.hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path, check = local_file(event.mimeData()), self.inspector.check
        if path and is_program(path):
            self.checker.set_program(path)
        elif path and check.isVisible() and check.rect().contains(check.mapFrom(self, event.position().toPoint())):
            self.checker.check_file(path)
        else:
            self.opener.open_data(event.mimeData())
        event.acceptProposedAction()

    # Closing

    def _restore_layout(self) -> None:
        geometry, state = (QSettings().value(name) for name in ("geometry", "docks"))
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            room = self.screen().availableSize() - QSize(4, 40)  # the frame needs some
            self.resize(room.boundedTo(QSize(1320, 840)))
        if not (isinstance(state, QByteArray) and self.restoreState(state)):
            self.resizeDocks(self.docks, [248, 296], Qt.Orientation.Horizontal)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self.saver.settle(self._close_for_good)
        event.setAccepted(self._may_close)

    def _close_for_good(self) -> None:
        self.retire()
        self.finished.emit()

    def retire(self) -> None:
        """Close without a question, and stop all work."""
        self._may_close = True
        QSettings().setValue("geometry", self.saveGeometry())
        QSettings().setValue("docks", self.saveState())
        # Hidden first, since a kernel that is compiling cannot be stopped.
        self.hide()
        self.watcher.close()
        self.saver.worker.wait()
        for worker in self.findChildren(Worker):
            worker.close()
