"""Keys to the colours on the canvas."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QWidget

from mazeapp.drawing.colours import Colours, translucent
from mazeapp.drawing.overlays import HEAT_RAMP
from mazeapp.gui import theme
from mazeapp.gui.common.widgets import label, row

Draw = Callable[[QPainter, QRectF, Colours], None]


class Sample(QWidget):
    def __init__(self, draw: Draw, width: int = 24) -> None:
        super().__init__()
        self._draw = draw
        self.setFixedSize(QSize(width, 14))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._draw(painter, QRectF(self.rect()), theme.colours())


def line(colour: str, *, is_dashed: bool = False) -> Draw:
    def draw(painter: QPainter, area: QRectF, colours: Colours) -> None:
        style = Qt.PenStyle.DashLine if is_dashed else Qt.PenStyle.SolidLine
        painter.setPen(QPen(QColor(getattr(colours, colour)), 2 if is_dashed else 5, style))
        painter.drawLine(QLineF(0, area.center().y(), area.right(), area.center().y()))

    return draw


def patch(colour: str) -> Draw:
    return lambda painter, area, colours: painter.fillRect(area, translucent(getattr(colours, colour), 0.5))


def heat_ramp(painter: QPainter, area: QRectF, colours: Colours) -> None:
    gradient = QLinearGradient(area.topLeft(), area.topRight())
    for index, colour in enumerate(HEAT_RAMP):
        gradient.setColorAt(index / (len(HEAT_RAMP) - 1), QColor(colour))
    painter.fillRect(area, gradient)


def legend(*entries: tuple[Draw, str]) -> QBoxLayout:
    return row(*(part for draw, text in entries for part in (Sample(draw), label(text, "quiet"), None)))
