"""Random cases that a judge could really hold, small first, with the kinds that trip programs up."""

from collections.abc import Iterator
from itertools import chain, cycle
from random import Random

import numpy as np

from mazeapp import generator
from mazeapp.errors import CannotHold
from mazeapp.maze import FLOOR, MONSTERS, WALL, Maze, with_parameters
from mazeapp.modes import mode_of
from mazeapp.modes.mode import Mode
from mazeapp.search.stop import NEVER

# The longest side in each run. Small mazes get many runs, since a fault found there needs no shrinking.
_SIDES = (2, *[3] * 12, *[4] * 10, *[5] * 6, *[6] * 4, 8, 8, 10, 12, 16, 20, 30, 60)
_CASES_A_RUN = 40
_CELLS_A_RUN = 12_000


def is_legal(maze: Maze) -> bool:
    mode = mode_of(maze)
    if mode.obstacle(maze) or mode.notes(maze):
        return False
    try:
        mode.write_case(maze)
    except CannotHold:
        return False
    return True


def runs(mode: Mode, seed: int) -> Iterator[list[Maze]]:
    """Endless inputs, each a list of cases."""
    chance, largest = Random(seed), mode.limits.sides[-1]
    for side in cycle(chain(_SIDES, [largest])):
        side = max(mode.limits.sides[0], min(side, largest))
        count = min(mode.limits.cases or _CASES_A_RUN, _CASES_A_RUN, max(2, _CELLS_A_RUN // side**2))
        cases: list[Maze] = []
        while len(cases) < count:
            cases += filter(is_legal, [_sample(mode, side, chance)])
        yield cases
        if side == largest:
            yield list(filter(is_legal, [_dearest(mode, side)])) or cases


def _sample(mode: Mode, side: int, chance: Random) -> Maze:
    is_square = mode.limits.square or chance.random() < (0.8 if side == mode.limits.sides[-1] else 0.3)
    size = [side, side if is_square else chance.randint(mode.limits.sides[0], side)]
    chance.shuffle(size)
    recipe = generator.Recipe(
        (size[0], size[1]),
        mode.name,
        "backtracker" if side > 6 and chance.random() < 0.3 else "scatter",
        chance.getrandbits(32),
        loops=chance.choice((0, 0.2)),
        walls=chance.choice((0, 0.1, 0.2, 0.25, 0.3, 0.4)),
        density=chance.choice((0.05, 0.2, 0.3, 0.4, 0.6)),
    )
    (maze,) = generator.make(recipe)
    grid, start, goal = maze.grid.copy(), maze.start, maze.goal
    if not mode.limits.corner_to_corner and chance.random() < 0.7:
        start, goal = ((chance.randrange(size[0]), chance.randrange(size[1])) for _ in range(2))
        grid[start] = grid[goal] = FLOOR
    if generator.creatures(mode) and not mode.end_letters and chance.random() < 0.3:
        grid[goal] = chance.choice(generator.creatures(mode))
    return _on_the_edge(maze.replace(grid=grid, start=start, goal=goal), mode, chance)


def _dearest(mode: Mode, side: int) -> Maze:
    """One corridor that winds through the whole grid, full of the strongest monsters: too much for a small infinity."""
    grid = np.full((side, side), max((kind for kind in generator.creatures(mode) if kind in MONSTERS), default=FLOOR))
    grid[1:-1:4, :-1] = grid[3:-1:4, 1:] = WALL
    grid[0, 0] = FLOOR
    return mode.adopt(Maze(grid, start=(0, 0), goal=(side - 1, side - 1)))


def _on_the_edge(maze: Maze, mode: Mode, chance: Random) -> Maze:
    """Set each limit that the input states to just enough, or to one too few."""
    for parameter in mode.parameters:
        if parameter.judged and maze.start and maze.goal:
            route = mode.near_miss(maze, maze.start, maze.goal, NEVER)
            tight = mode.tightened(maze, route) if route else None
            value = parameter.of(tight) - chance.choice((0, 1)) if tight else -1
            value = (
                value
                if value in parameter.judged
                else chance.choice((parameter.judged[0], chance.choice(parameter.judged)))
            )
            maze = with_parameters(maze, {parameter.name: value})
    return maze
