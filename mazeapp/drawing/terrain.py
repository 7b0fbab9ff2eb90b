"""The cells themselves. Detail falls away as they shrink: glyphs, then grid lines, then single cells."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from mazeapp.drawing import glyphs, raster
from mazeapp.drawing.colours import Colours, mix
from mazeapp.drawing.geometry import Geometry
from mazeapp.maze import FLOOR, WALL, Box, Grid, Maze
from mazeapp.modes import mode_of
from mazeapp.modes.mode import Mode

_GRID_LINES_FROM = 7


def overview(grid: Grid) -> raster.Pyramid:
    return raster.Pyramid(grid, _shade)


def _shade(grid: Grid) -> Grid:
    walls, creatures = (grid == WALL).view(np.uint8), (grid != FLOOR).view(np.uint8)
    shades: Grid = walls * np.uint8(raster.FULL - 12) + creatures * np.uint8(12)
    return shades


def draw_terrain(
    painter: QPainter, geometry: Geometry, box: Box, maze: Maze, colours: Colours, pyramid: raster.Pyramid | None
) -> None:
    mode, codes = mode_of(maze), maze.grid[box.slices]
    if geometry.ratio and geometry.pixels < 1:
        (pyramid or overview(maze.grid)).draw(painter, geometry, box, _shades(colours))
    elif side := raster.tile_side(geometry):
        atlas = _atlas(mode, colours, side, geometry.ratio or 1)
        raster.draw_tiles(painter, geometry, codes, box, atlas, opaque=True)
    else:
        has_glyphs = geometry.room >= glyphs.LEGIBLE and codes.size <= 20_000
        raster.draw_blocks(painter, geometry, codes, box, _flat_colours(mode, colours, has_glyphs))
        has_apes = mode.wall_is_ape and not geometry.is_thin
        for row, column in np.argwhere((codes != FLOOR) & ((codes != WALL) | has_apes)).tolist() if has_glyphs else ():
            square = geometry.square((box.top + row, box.left + column))
            glyphs.draw_terrain(painter, square, codes.item(row, column), mode, colours)


@lru_cache(8)
def _shades(colours: Colours) -> list[int]:
    # Steep at first, so that a single line of wall still shows; pale in the middle, so that a route does.
    shares = np.linspace(0, 1, raster.FULL + 1)
    return [mix(colours.floor, colours.wall, share).rgb() for share in 0.45 * shares**0.5 + 0.55 * shares**5]


@lru_cache(16)
def _flat_colours(mode: Mode, colours: Colours, has_glyphs: bool) -> list[int]:
    def strength(terrain: int) -> float:
        return 1 if terrain == WALL else 0 if has_glyphs else 1 if terrain in mode.letters.values() else glyphs.FADED

    return [mix(colours.floor, colours.of_terrain(terrain), strength(terrain)).rgb() for terrain in range(WALL + 1)]


@lru_cache(48)
def _atlas(mode: Mode, colours: Colours, side: int, ratio: float) -> raster.Atlas:
    def draw(painter: QPainter, square: QRectF, terrain: int) -> None:
        is_lined = terrain != WALL and square.width() >= _GRID_LINES_FROM
        painter.fillRect(
            square, QColor(colours.wall if terrain == WALL else colours.grid if is_lined else colours.floor)
        )
        if is_lined:
            painter.fillRect(square.adjusted(0, 0, -1 / ratio, -1 / ratio), QColor(colours.floor))
        glyphs.draw_terrain(painter, square, terrain, mode, colours)

    return raster.make_atlas(WALL + 1, side, ratio, draw)
