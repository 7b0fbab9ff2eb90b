"""Looking at a rendered maze: which colour is where, and which letter. Whole images differ between systems."""

from functools import cache

import numpy as np
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter

WHITE, BLACK = "#ffffff", "#000000"
_TEXTS = ["S", "G", *map(str, range(20))]


def pixels_of(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., :3].astype(float)


def _rgb(colour):
    return np.array(QColor(colour).getRgb()[:3], float)


class Sight:
    """A place is (row, column), and may lie between cells. A radius is a share of a cell's side."""

    def __init__(self, image, geometry):
        self._pixels, self._geometry = pixels_of(image), geometry

    def _disc(self, place, radius):
        """The pixels of a square around `place`, and which of them are within the radius."""
        centre, reach = self._geometry.centre(place), max(1, radius * self._geometry.size)
        rows, columns = (np.arange(round(at - reach), round(at + reach)) for at in (centre.y(), centre.x()))
        is_inside = np.hypot(rows[:, None] + 0.5 - centre.y(), columns + 0.5 - centre.x()) <= reach
        return self._pixels[np.ix_(rows, columns)], is_inside

    def colour(self, place, radius=0.03):
        pixels, is_inside = self._disc(place, radius)
        return QColor(*np.median(pixels[is_inside], axis=0).astype(int).tolist())

    def share(self, colour, place, radius=0.45):
        """How much of a disc has about this colour."""
        pixels, is_inside = self._disc(place, radius)
        return np.mean(np.abs(pixels[is_inside] - _rgb(colour)).max(axis=1) <= 16)

    def text(self, place, ink=BLACK, radius=0.2):
        """The letter or number that the ink in a disc is most like; "" if there is no ink."""
        pixels, is_inside = self._disc(place, radius)
        distances = np.linalg.norm(pixels - _rgb(ink), axis=2)
        paper = np.percentile(distances[is_inside], 80)
        strength = np.clip(1 - distances / max(paper, 1), 0, 1) * is_inside
        if strength.max() < 0.4:
            return ""
        shape = _shape(strength / strength.max())
        return max(_specimens(), key=lambda specimen: np.sum(specimen[1] * shape))[0]


def _shape(strength):
    """Ink, cut out and stretched to one size, so that the product of two shapes is their correlation."""
    rows, columns = np.nonzero(strength > 0.4)
    cut = strength[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    shape = np.asarray(Image.fromarray(cut.astype(np.float32)).resize((16, 16), Image.Resampling.BILINEAR))
    return (shape - shape.mean()) / (shape.std() or 1)


@cache
def _specimens():
    """Each text as Qt itself writes it here, large and small, bold and plain."""
    return [
        (text, _written(text, size, is_bold))
        for text in _TEXTS
        for size in (11, 13, 16, 20, 32)
        for is_bold in (False, True)
    ]


def _written(text, size, is_bold):
    image, font = QImage(64, 64, QImage.Format.Format_RGB32), QFont()
    image.fill(QColor(BLACK))
    font.setPixelSize(size)
    font.setBold(is_bold)
    with QPainter(image) as painter:
        painter.setFont(font)
        painter.setPen(QColor(WHITE))
        painter.drawText(image.rect(), Qt.AlignmentFlag.AlignCenter, text)
    return _shape(pixels_of(image).mean(axis=2) / 255)
