"""Guessing a maze's start and goal where nothing marks them."""

import numpy as np

from mazeapp.formats.reading import Reading
from mazeapp.language import tr
from mazeapp.maze import WALL, Cell, Mask, Maze, frozen
from mazeapp.modes import PLAIN


def border_gaps(walls: Mask) -> list[Cell]:
    """The middle of each opening in the outer wall, in reading order; none if there is no outer wall."""
    rows, columns = walls.shape
    if min(rows, columns) < 3:
        return []
    ring = [(0, column) for column in range(columns - 1)] + [(row, columns - 1) for row in range(rows - 1)]
    ring += [(rows - 1 - row, columns - 1 - column) for row, column in ring]
    is_wall = walls[tuple(np.transpose(ring))]
    if is_wall.mean() < 0.7:
        return []
    first_wall = int(is_wall.argmax())
    changes = np.flatnonzero(np.diff(np.append(np.roll(is_wall, -first_wall), True)))
    middles = (changes[::2] + 1 + changes[1::2]) // 2
    return sorted(ring[(middle + first_wall) % len(ring)] for middle in middles)


def add_plain_maze(reading: Reading, walls: Mask, start: Cell | None = None, goal: Cell | None = None) -> None:
    """Add `walls` to the reading as a case, guessing the ends that are not given and saying so."""
    start, goal = reading.hints.start or start, reading.hints.goal or goal
    if not (start and goal):
        gaps = [gap for gap in border_gaps(walls) if gap not in (start, goal)]
        corners = (0, 0), (walls.shape[0] - 1, walls.shape[1] - 1)
        if (start or goal) and len(gaps) == 1:
            start, goal = start or gaps[0], goal or gaps[0]
            reading.notes.append(tr("One end is not marked: the gap in the border at {cell} was taken.", cell=gaps[0]))
        elif start or goal:
            reading.doubt(tr("Only one end is marked; the other is yours to place."))
        elif len(gaps) == 2:
            start, goal = gaps
            reading.notes.append(
                tr("The ends are the two gaps in the border, {start} and {goal}.", start=start, goal=goal)
            )
        elif not any(walls[corner] for corner in corners):
            start, goal = corners
            reading.notes.append(tr("No ends are marked: the top left and bottom right corners were taken."))
        else:
            reading.doubt(tr("No start or goal could be found; they are yours to place."))
    grid = frozen(walls.view(np.uint8) * np.uint8(WALL))
    reading.cases.append(PLAIN.adopt(Maze(grid, start=start, goal=goal)))
