"""Changes to a maze, as plain functions from one Maze to the next."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeapp.maze import (
    FLOOR,
    LAST_CODE,
    WALL,
    Box,
    Cell,
    Grid,
    Mask,
    Maze,
    bounds,
    check_size,
    frozen,
    with_parameters,
)
from mazeapp.problems.catalogue import problem_of
from mazeapp.problems.logic import Tile
from mazeapp.problems.problem import FLOORS
from mazeapp.search.flood import region

# Where each direction goes when rows and columns change places, and in a flip along each axis.
_TRANSPOSED = {"up": "left", "left": "up", "down": "right", "right": "down"}
_FLIPPED = {"up": "down", "down": "up"}, {"left": "right", "right": "left"}
_POINTING_SYMBOLS = {"^": "up", ">": "right", "v": "down", "<": "left", "|": "up-down", "-": "left-right"}


@dataclass(frozen=True)
class Shape:
    """Some cells: those of `box` where `mask` is set, or all of them."""

    box: Box
    mask: Mask | None = None

    def clipped(self, limits: Box) -> "Shape":
        box = self.box.within(limits)
        inside = box.shifted(-self.box.top, -self.box.left).slices
        return Shape(box, None if self.mask is None else self.mask[inside])

    def mirrored(self, size: tuple[int, int], axis: int) -> "Shape":
        corner = list(self.box.corner)
        corner[axis] = size[axis] - corner[axis] - self.box.size[axis]
        mask = None if self.mask is None else np.flip(self.mask, axis)
        return Shape(Box.at((corner[0], corner[1]), self.box.size), mask)

    def stamp(self, grid: Grid, terrain: int) -> None:
        shape = self.clipped(Box(0, 0, *grid.shape))
        if shape.box.area:
            np.copyto(grid[shape.box.slices], np.uint8(terrain), where=True if shape.mask is None else shape.mask)


def dab(cell: Cell, width: int = 1) -> Box:
    return Box.at((cell[0] - (width - 1) // 2, cell[1] - (width - 1) // 2), (width, width))


def line(a: Cell, b: Cell, width: int = 1) -> list[Shape]:
    """A line whose cells share sides, so that a painted corridor can be walked and a wall has no leak."""
    a, b = sorted((a, b))
    down, across = b[0] - a[0], b[1] - a[1]
    steps = np.arange(down + abs(across) + 1)
    rows = (2 * steps * down + len(steps) - 1) // max(1, 2 * len(steps) - 2)
    points = np.stack([rows, (steps - rows) * np.sign(across)], axis=1) + dab(a, width).corner
    # In pieces, since one mask for a long slanted line would be as large as the maze.
    return [_thickened(points[first : first + 128], width) for first in range(0, len(points), 128)]


def _thickened(corners: NDArray[Any], width: int) -> Shape:
    top, left = corners.min(axis=0).tolist()
    rows, columns = (corners - (top, left)).T
    mask = np.zeros((rows.max() + width, columns.max() + width), bool)
    mask[rows[:, None] + np.arange(width), columns[:, None]] = True
    for _ in range(width - 1):
        mask[:, 1:] |= mask[:, :-1]
    return Shape(Box.at((top, left), mask.shape), mask)


def rectangle(a: Cell, b: Cell, *, filled: bool, width: int = 1) -> list[Shape]:
    box = Box.spanning(a, b)
    if filled or min(box.size) <= 2 * width:
        return [Shape(box)]
    top, left, bottom, right = box
    sides = (
        box._replace(bottom=top + width),
        box._replace(top=bottom - width),
        box._replace(right=left + width),
        box._replace(left=right - width),
    )
    return [Shape(side) for side in sides]


def same_region(maze: Maze, cell: Cell) -> Shape:
    return Shape(bounds(maze), region(maze.grid == maze.grid[cell], cell))


def paint(maze: Maze, shapes: list[Shape], terrain: int) -> Maze:
    grid = maze.grid.copy()
    for shape in shapes:
        shape.stamp(grid, terrain)
    return maze.replace(grid=frozen(grid))


def reframe(maze: Maze, box: Box, terrain: int = FLOOR) -> Maze:
    """The part of the maze under `box`, which may reach outside it. An end that is cut off becomes unset."""
    check_size(*box.size)
    grid = np.full(box.size, terrain, np.uint8)
    kept = box.within(bounds(maze))
    if kept.area:
        grid[kept.shifted(-box.top, -box.left).slices] = maze.grid[kept.slices]
    return _moved(maze, grid, lambda end: (end[0] - box.top, end[1] - box.left) if box.holds(end) else None)


def _moved(maze: Maze, grid: Grid, move: Callable[[Cell], Cell | None]) -> Maze:
    """With a new grid, and each end where `move` puts it."""
    starts, goals = ([cell for cell in map(move, ends) if cell] for ends in (maze.starts, maze.goals))
    return maze.replace(grid=frozen(grid), starts=starts, goals=goals)


def resize(maze: Maze, size: tuple[int, int], anchor: tuple[float, float] = (0, 0)) -> Maze:
    """`anchor` is the point that stays put, from (0, 0) at the top left to (1, 1) at the bottom right."""
    top, left = (int((old - new) * share) for old, new, share in zip(maze.size, size, anchor, strict=True))
    return reframe(maze, Box.at((top, left), size))


def add_border(maze: Maze) -> Maze:
    return reframe(maze, bounds(maze).grown(1), WALL)


def paste(maze: Maze, piece: Maze, corner: Cell) -> Maze:
    """Lay `piece` over the maze. Its ends are added to the maze's."""
    box = Box.at(corner, piece.size).within(bounds(maze))
    if not box.area:
        return maze
    piece = reframe(piece, box.shifted(-corner[0], -corner[1]))
    grid = maze.grid.copy()
    grid[box.slices] = piece.grid
    placed = _moved(piece, grid, lambda end: (end[0] + box.top, end[1] + box.left))
    return maze.replace(grid=placed.grid, starts=maze.starts + placed.starts, goals=maze.goals + placed.goals)


def lift(maze: Maze, box: Box) -> Maze:
    """What remains when everything in `box` is taken away, its ends too."""
    return _moved(maze, paint(maze, [Shape(box)], FLOOR).grid, lambda end: None if box.holds(end) else end)


def flip(maze: Maze, axis: int) -> Maze:
    """Axis 0 swaps top and bottom; axis 1 swaps left and right."""
    grid = np.flip(maze.grid, axis).copy()
    flipped = _moved(maze, grid, lambda end: Shape(dab(end)).mirrored(maze.size, axis).box.corner)
    return _repointed(flipped, _FLIPPED[axis])


def rotate(maze: Maze, *, clockwise: bool) -> Maze:
    transposed = _repointed(_moved(maze, maze.grid.T, lambda end: end[::-1]), _TRANSPOSED)
    return flip(transposed, axis=int(clockwise))


def _repointed(maze: Maze, turned: Mapping[str, str]) -> Maze:
    """Arrows and stairs turn with the maze."""
    codes = {}
    for tile in problem_of(maze).logic.tiles:
        pointing = _pointing(tile)
        for ways, code in pointing.items():
            codes[code] = pointing.get(frozenset(turned.get(way, way) for way in ways), code)
    return recode(maze, codes)


def _pointing(tile: Tile) -> dict[frozenset[str], int]:
    """A tile's codes by the directions that their glyphs are named after, or else that their symbols show."""
    glyphs = tile.look.glyphs if len(tile.look.glyphs) == len(tile.codes) else [""] * len(tile.codes)
    pointing = {}
    for (value, code), glyph in zip(tile.codes.items(), glyphs, strict=True):
        for name in (glyph, _POINTING_SYMBOLS.get(tile.symbols.get(value, ""), "")):
            if ways := frozenset(name.split("-")).intersection(_TRANSPOSED):
                pointing[ways] = code
                break
    return pointing


def invert(maze: Maze) -> Maze:
    """Walls and floors change places; other tiles stay."""
    swapped = ((maze.grid == FLOOR) | (maze.grid == WALL)).view(np.uint8)
    return maze.replace(grid=frozen(maze.grid ^ (swapped * np.uint8(WALL))))


def clear(maze: Maze) -> Maze:
    return maze.replace(grid=frozen(np.zeros(maze.size, np.uint8)))


def drop_lines(maze: Maze, axis: int, first: int, count: int = 1) -> Maze:
    """Take out rows (axis 0) or columns (axis 1). An end that stood on them moves to the nearest one left."""

    def moved(end: Cell) -> Cell:
        place = end[axis] if end[axis] < first else max(first, end[axis] - count)
        place = min(place, maze.size[axis] - count - 1)
        return (end[0], place) if axis else (place, end[1])

    return _moved(maze, np.delete(maze.grid, slice(first, first + count), axis), moved)


def with_floors(maze: Maze, before: int, after: int) -> Maze:
    """Add empty floors on the right, or take the last ones off."""
    return reframe(maze, Box(0, 0, maze.size[0], -(-maze.size[1] // before) * after))


def on_each_floor(maze: Maze, floors: int, change: Callable[[Maze], Maze]) -> Maze:
    """Floors stand side by side, and must stay equally large."""
    if floors == 1:
        return change(maze)
    width = -(-maze.size[1] // floors)
    changed = [change(reframe(maze, Box.at((0, level * width), (maze.size[0], width)))) for level in range(floors)]
    whole = with_floors(changed[0], 1, floors)
    for level, floor in enumerate(changed[1:], 1):
        whole = paste(whole, floor, (0, level * floor.size[1]))
    return whole


def crop(maze: Maze, box: Box) -> Maze:
    """A box on one floor keeps that part of every floor; a box over several keeps those floors."""
    problem = problem_of(maze)
    width = problem.floor_width(maze)
    first, last = box.left // width, (box.right - 1) // width
    if first == last:
        return on_each_floor(maze, problem.floors(maze), lambda floor: reframe(floor, box.shifted(0, -first * width)))
    kept = reframe(maze, box._replace(left=first * width, right=(last + 1) * width))
    return with_parameters(kept, {FLOORS: last - first + 1})


def recode(maze: Maze, codes: Mapping[int, int]) -> Maze:
    table = np.arange(LAST_CODE + 1, dtype=np.uint8)
    table[list(codes)] = list(codes.values())
    return maze.replace(grid=frozen(table[maze.grid])) if any(old != new for old, new in codes.items()) else maze
