"""Where cells lie on the painter's surface."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from mazeapp.maze import Box, Cell

# With thin walls, even rows and columns give up this share of a cell on each side. Centres stay where they were.
_THINNING = 3 / 8


@dataclass(frozen=True)
class Geometry:
    x: float
    y: float
    size: float
    thin_walls: bool = False
    # Device pixels to a unit; None on a surface without pixels.
    ratio: float | None = 1
    # An export is drawn once, so it can afford detail that a frame on the screen cannot.
    is_export: bool = False

    @property
    def pixels(self) -> float:
        return self.size * (self.ratio or 1)

    @property
    def is_thin(self) -> bool:
        return self.thin_walls and (self.ratio is None or self.pixels >= 3)

    @property
    def room(self) -> float:
        """The side of the space that a glyph may fill."""
        return self.size * (1.5 if self.is_thin else 1)

    def offset(self, index: int) -> float:
        """From the origin to the near edge of a row or column."""
        return self.size * (index + self.is_thin * (-_THINNING if index % 2 else _THINNING))

    def centre(self, cell: tuple[float, float]) -> QPointF:
        return QPointF(self.x + (cell[1] + 0.5) * self.size, self.y + (cell[0] + 0.5) * self.size)

    def rect(self, box: Box) -> QRectF:
        top, left, bottom, right = map(self.offset, box)
        return QRectF(self.x + left, self.y + top, right - left, bottom - top)

    def square(self, cell: tuple[float, float], least: float = 0) -> QRectF:
        side, centre = max(self.room, least), self.centre(cell)
        return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)

    def cell_at(self, point: QPointF) -> Cell:
        return self._index(point.y() - self.y), self._index(point.x() - self.x)

    def _index(self, distance: float) -> int:
        place = distance / self.size
        if not self.is_thin:
            return math.floor(place)
        # A thin wall is picked over more than its drawn width, or it would be hard to hit.
        wall = 2 * round((place - 0.5) / 2)
        return wall if abs(place - 0.5 - wall) < 0.35 else 2 * math.floor((place - 0.5) / 2) + 1

    def under(self, area: QRectF) -> Box:
        """The cells that touch `area`, and a little more."""
        return Box.spanning(self.cell_at(area.topLeft()), self.cell_at(area.bottomRight())).grown(1)
