"""What can be painted in this mode."""

from PySide6.QtCore import QRect, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QColor, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from mazeapp.drawing import glyphs
from mazeapp.gui import theme
from mazeapp.gui.document import Document
from mazeapp.gui.tools.tool import End, Paint
from mazeapp.gui.tools.toolbox import Toolbox
from mazeapp.gui.widgets import column, label, lay_out, number_box, row
from mazeapp.language import tr
from mazeapp.maze import DOG, FLOOR, MONSTERS, WALL
from mazeapp.modes import mode_of
from mazeapp.modes.mode import Mode

_KEYS: dict[Paint, str] = {FLOOR: "F", WALL: "W", DOG: "D", MONSTERS[0]: "1–9", End.START: "S", End.GOAL: "G"}


class Swatch(QAbstractButton):
    def __init__(self, paint: Paint, mode: Mode) -> None:
        super().__init__(checkable=True, autoExclusive=True)
        self.paint, self.mode, self._key = paint, mode, _KEYS[paint]
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return QSize(180, 36)

    def minimumSizeHint(self) -> QSize:
        return QSize(180, 32)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, square = theme.colours(), QRectF(6, (self.height() - 28) / 2, 28, 28)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.route) if self.hasFocus() else QColor(Qt.GlobalColor.transparent))
            painter.setBrush(
                QColor(colours.chosen if self.isChecked() else colours.backdrop if self.underMouse() else colours.panel)
            )
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            if isinstance(self.paint, End):
                glyphs.draw_end(painter, glyphs.scaled(square, 1.15), colours, is_goal=self.paint is End.GOAL)
            else:
                if self.paint in (FLOOR, WALL):
                    painter.setPen(QColor(colours.outline))
                    painter.setBrush(colours.of_terrain(self.paint))
                    painter.drawRoundedRect(square.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
                glyphs.draw_terrain(painter, glyphs.scaled(square, 1.08), self.paint, self.mode, colours)
            words = QRect(44, 0, self.width() - 52, self.height())
            painter.setPen(QColor(colours.text))
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.text())
            painter.setPen(QColor(colours.quiet_text))
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, self._key)


class PalettePanel(QWidget):
    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__()
        self._document, self._toolbox = document, toolbox
        self.swatches = {paint: Swatch(paint, mode_of(document.maze)) for paint in _KEYS}
        for swatch in self.swatches.values():
            swatch.clicked.connect(lambda checked, swatch=swatch: toolbox.choose_paint(swatch.paint))
        self.points = number_box(tr("Hit points"), MONSTERS[0], MONSTERS[-1], 1)
        self.points.valueChanged.connect(toolbox.choose_paint)
        self.points.setFixedWidth(50)
        lay_out(self.swatches[MONSTERS[0]], row(None, self.points), 0, 0, 38, 0)
        lay_out(self, column(label(tr("Paint"), "heading"), *self.swatches.values(), spacing=0))
        keys = _KEYS | {points: str(points) for points in MONSTERS}
        self.shortcuts = {paint: QAction(self, shortcut=QKeySequence(key)) for paint, key in keys.items()}
        for paint, action in self.shortcuts.items():
            action.triggered.connect(lambda checked, paint=paint: toolbox.choose_paint(paint))
        for signal in (document.case_edited, document.case_shown):
            signal.connect(self._follow_mode)
        toolbox.pen.changed.connect(self._follow_pen)
        self._follow_mode()

    def _is_known(self, paint: Paint) -> bool:
        return isinstance(paint, End) or paint in mode_of(self._document.maze).letters.values()

    def _follow_mode(self) -> None:
        mode = mode_of(self._document.maze)
        names: dict[Paint, str] = {
            End.START: tr(mode.start_name),
            End.GOAL: tr(mode.goal_name),
            MONSTERS[0]: tr("Monster"),
        }
        for paint, swatch in self.swatches.items():
            swatch.mode = mode
            swatch.setText(names[paint] if isinstance(paint, End) or paint in names else mode.terrain_name(paint))
            swatch.setVisible(self._is_known(paint))
        for paint, action in self.shortcuts.items():
            action.setEnabled(self._is_known(paint))
        self._follow_pen()

    def _follow_pen(self) -> None:
        paint = self._toolbox.pen.paint
        if not self._is_known(paint):
            self._toolbox.pen.choose(WALL)
            return
        swatch = self.swatches[MONSTERS[0] if paint in MONSTERS else paint]
        swatch.paint = paint
        swatch.setChecked(True)
        if isinstance(paint, int) and paint in MONSTERS:
            with QSignalBlocker(self.points):
                self.points.setValue(paint)
        self.update()
