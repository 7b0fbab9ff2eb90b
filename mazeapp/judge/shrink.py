"""Every way to make an input a step simpler, boldest first."""

from collections.abc import Iterator

import numpy as np

from mazeapp import edits
from mazeapp.judge.samples import is_legal
from mazeapp.maze import FLOOR, MONSTERS, Maze, with_parameters
from mazeapp.modes import mode_of


def simpler_inputs(cases: list[Maze]) -> Iterator[list[Maze]]:
    for first, count in _spans(len(cases)):
        yield cases[:first] + cases[first + count :]
    for simplify in (_smaller, _emptier, _weaker):
        for index, maze in enumerate(cases):
            for simpler in filter(is_legal, simplify(maze)):
                yield [*cases[:index], simpler, *cases[index + 1 :]]


def _spans(length: int) -> Iterator[tuple[int, int]]:
    """Halves, then quarters, down to single items; never everything."""
    count = length // 2
    while count:
        yield from ((first, min(count, length - first)) for first in range(0, length, count))
        count //= 2


def _smaller(maze: Maze) -> Iterator[Maze]:
    rows, columns = (list(_spans(side)) for side in maze.size)
    if mode_of(maze).limits.square:
        # Every pair of a row and a column is too many for a large grid.
        pairs = [(a, b) for a in rows for b in columns if a[1] == b[1] and (maze.size[0] <= 8 or a == b or a[1] > 4)]
        cut = (edits.drop_lines(edits.drop_lines(maze, 0, *a), 1, *b) for a, b in pairs)
    else:
        spans = sorted([(0, *span) for span in rows] + [(1, *span) for span in columns], key=lambda span: -span[2])
        cut = (edits.drop_lines(maze, *span) for span in spans)
    for smaller in cut:
        # An end may have moved onto something that it cannot stand on.
        ends = [edits.Shape(edits.dab(end)) for end in (smaller.start, smaller.goal) if end]
        yield smaller if is_legal(smaller) else edits.paint(smaller, ends, FLOOR)


def _emptier(maze: Maze) -> Iterator[Maze]:
    filled = np.flatnonzero(maze.grid)
    for first, count in [(0, len(filled)), *_spans(len(filled))] if len(filled) else []:
        grid = maze.grid.copy()
        grid.flat[filled[first : first + count]] = FLOOR
        yield maze.replace(grid=grid)


def _weaker(maze: Maze) -> Iterator[Maze]:
    for parameter in mode_of(maze).parameters:
        for value in range(parameter.judged.start, parameter.of(maze)) if parameter.judged else ():
            yield with_parameters(maze, {parameter.name: value})
    for row, column in np.argwhere(np.isin(maze.grid, MONSTERS)).tolist():
        for points in range(1, maze.grid[row, column]):
            yield edits.paint(maze, [edits.Shape(edits.dab((row, column)))], points)
