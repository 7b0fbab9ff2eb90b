"""Formats that keep little more than one maze's walls: plain text, CSV and a Moving AI map."""

from collections.abc import Sequence

import numpy as np

from mazeapp.errors import CannotHold
from mazeapp.formats.lettering import LETTERS, lettered
from mazeapp.language import tr
from mazeapp.maze import FLOOR, WALL, Maze, frozen
from mazeapp.problems.catalogue import PLAIN, adopt, problem_named, problem_of


def write_text(cases: Sequence[Maze]) -> list[str]:
    return lettered(_walls_of(cases), LETTERS, "SG")


def write_csv(cases: Sequence[Maze]) -> list[str]:
    return [",".join(row) for row in lettered(_walls_of(cases), {"0": FLOOR, "1": WALL}, "23")]


def write_map(cases: Sequence[Maze]) -> list[str]:
    maze = _walls_of(cases)
    header = ["type octile", f"height {maze.size[0]}", f"width {maze.size[1]}", "map"]
    return header + lettered(maze, {".": FLOOR, "@": WALL})


def losses(cases: Sequence[Maze]) -> list[str]:
    walls = _walls_of(cases)
    maze = cases[0]
    plain = problem_named(PLAIN)
    is_whole = problem_of(maze) is plain and adopt(plain, walls) == adopt(plain, maze)
    return [] if is_whole else [tr("Only the walls, and ends that stand on floor, are kept.")]


def map_losses(cases: Sequence[Maze]) -> list[str]:
    return [tr("Only the walls are kept.")]


def _walls_of(cases: Sequence[Maze]) -> Maze:
    if len(cases) != 1:
        raise CannotHold(tr("this format holds one case, and there are {count}", count=len(cases)))
    maze = cases[0]
    walls = maze.grid == WALL
    start, goal = (end if end and not walls[end] else None for end in (maze.start, maze.goal))
    return Maze(frozen(walls.view(np.uint8) * np.uint8(WALL)), start=start, goal=None if goal == start else goal)
