"""Changes to a maze, as plain functions from one Maze to the next."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeapp.maze import FLOOR, WALL, Box, Cell, Grid, Mask, Maze, bounds, check_size, frozen
from mazeapp.search.flood import region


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
    start, goal = (
        (end[0] - box.top, end[1] - box.left) if end and box.holds(end) else None for end in (maze.start, maze.goal)
    )
    return maze.replace(grid=frozen(grid), start=start, goal=goal)


def resize(maze: Maze, size: tuple[int, int], anchor: tuple[float, float] = (0, 0)) -> Maze:
    """`anchor` is the point that stays put, from (0, 0) at the top left to (1, 1) at the bottom right."""
    top, left = (int((old - new) * share) for old, new, share in zip(maze.size, size, anchor, strict=True))
    return reframe(maze, Box.at((top, left), size))


def add_border(maze: Maze) -> Maze:
    return reframe(maze, bounds(maze).grown(1), WALL)


def paste(maze: Maze, piece: Maze, corner: Cell) -> Maze:
    """Lay `piece` over the maze. Its ends, where it has any, replace the maze's."""
    box = Box.at(corner, piece.size).within(bounds(maze))
    if not box.area:
        return maze
    piece = reframe(piece, box.shifted(-corner[0], -corner[1]))
    grid = maze.grid.copy()
    grid[box.slices] = piece.grid
    start, goal = (
        (end[0] + box.top, end[1] + box.left) if end else old
        for end, old in ((piece.start, maze.start), (piece.goal, maze.goal))
    )
    return maze.replace(grid=frozen(grid), start=start, goal=goal)


def lift(maze: Maze, box: Box) -> Maze:
    """What remains when everything in `box` is taken away, its ends too."""
    start, goal = (None if end and box.holds(end) else end for end in (maze.start, maze.goal))
    return paint(maze, [Shape(box)], FLOOR).replace(start=start, goal=goal)


def flip(maze: Maze, axis: int) -> Maze:
    """Axis 0 swaps top and bottom; axis 1 swaps left and right."""
    start, goal = (end and Shape(dab(end)).mirrored(maze.size, axis).box.corner for end in (maze.start, maze.goal))
    return maze.replace(grid=frozen(np.flip(maze.grid, axis).copy()), start=start, goal=goal)


def rotate(maze: Maze, *, clockwise: bool) -> Maze:
    start, goal = (end and end[::-1] for end in (maze.start, maze.goal))
    return flip(maze.replace(grid=frozen(maze.grid.T), start=start, goal=goal), axis=int(clockwise))


def invert(maze: Maze) -> Maze:
    """Walls and floors change places; dogs and monsters stay."""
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

    grid = np.delete(maze.grid, slice(first, first + count), axis)
    return maze.replace(grid=frozen(grid), start=maze.start and moved(maze.start), goal=maze.goal and moved(maze.goal))
