"""Seeded mazes. NumPy promises that RandomState's stream never changes, so a seed keeps its maze."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.random import RandomState

from mazeapp.errors import MazeError, quoted
from mazeapp.generator.layouts import ALGORITHMS, Algorithm
from mazeapp.language import tr
from mazeapp.maze import FLOOR, WALL, Cell, Grid, Maze, Route, check_size, check_totals, frozen
from mazeapp.modes import PLAIN, check_parameters, mode_named
from mazeapp.modes.mode import Mode
from mazeapp.search.stop import NEVER, Stop

WANTS = ("any", "solvable", "unsolvable", "tight")
_CELLS_TRIED = 60_000_000


@dataclass(frozen=True)
class Recipe:
    size: tuple[int, int]
    mode: str = PLAIN.name
    algorithm: str = ALGORITHMS[0].name
    seed: int = 0
    count: int = 1
    loops: float = 0
    walls: float | None = None
    density: float = 0.1
    want: str = "any"
    parameters: Mapping[str, int] = field(default_factory=dict)


def algorithm_named(name: str) -> Algorithm:
    for algorithm in ALGORITHMS:
        if algorithm.name == name.lower():
            return algorithm
    names = ", ".join(algorithm.name for algorithm in ALGORITHMS)
    raise MazeError(tr("there is no algorithm {name}; they are {names}", name=quoted(name), names=names))


def creatures(mode: Mode) -> list[int]:
    return [terrain for terrain in mode.letters.values() if terrain not in (FLOOR, WALL)]


def make(recipe: Recipe, stop: Stop = NEVER) -> list[Maze]:
    _check(recipe)
    # A stream for each case, so that asking for more cases keeps the first ones.
    streams = (RandomState([recipe.seed % 2**32, recipe.seed >> 32 & 0xFFFFFFFF, case]) for case in range(recipe.count))
    return [_wanted(recipe, chance, stop) for chance in streams]


def _check(recipe: Recipe) -> None:
    check_size(*recipe.size)
    if recipe.count < 1:
        raise MazeError(tr("the number of cases must be at least 1"))
    check_totals(recipe.count, recipe.count * recipe.size[0] * recipe.size[1])
    for name in ("loops", "walls", "density"):
        if not 0 <= (getattr(recipe, name) or 0) <= 1:
            raise MazeError(tr("{name} must be from 0 to 1", name=name))
    if recipe.want not in WANTS:
        raise MazeError(tr("{name} is none of {names}", name=quoted(recipe.want), names=", ".join(WANTS)))
    if recipe.want == "tight" and not mode_named(recipe.mode).has_allowance:
        raise MazeError(tr("this mode has no limit that could be tight"))
    check_parameters(Maze(np.zeros((1, 1), np.uint8), parameters=recipe.parameters))


def _wanted(recipe: Recipe, chance: RandomState, stop: Stop) -> Maze:
    mode = mode_named(recipe.mode)
    tries = min(2000, max(4, _CELLS_TRIED // (recipe.size[0] * recipe.size[1])))
    for _ in range(tries):
        stop.check()
        maze = _draft(recipe, mode, chance)
        if recipe.want == "any":
            return maze
        if recipe.want == "unsolvable":
            if blocked := _blocked(maze, mode, chance, stop):
                return blocked
        elif found := _passable(recipe, maze, mode, chance, stop):
            return found
    raise MazeError(tr("no such maze turned up in {tries} tries; try other settings", tries=tries))


def _passable(recipe: Recipe, maze: Maze, mode: Mode, chance: RandomState, stop: Stop) -> Maze | None:
    """The maze if it is solvable or tight as asked. A limit that the recipe leaves open is fitted to it."""
    if not (maze.start and maze.goal):
        return None
    if recipe.want == "solvable" and mode.solve(maze, stop).solved:
        return maze
    route = mode.near_miss(maze, maze.start, maze.goal, stop)
    if route and mode.has_allowance and creatures(mode):
        maze = _thinned(maze, mode, route, chance)
        route = mode.near_miss(maze, route[0], route[-1], stop)
    tight = mode.tightened(maze, route) if route else None
    fixed = [parameter for parameter in mode.parameters if parameter.name in recipe.parameters or not parameter.judged]
    return tight if tight and all(parameter.of(tight) == parameter.of(maze) for parameter in fixed) else None


def _thinned(maze: Maze, mode: Mode, route: Route, chance: RandomState) -> Maze:
    """Take from `route` the creatures that are past the allowance: a long corridor is never passable by chance."""
    met = chance.permutation(mode.marks(maze, route).at)[mode.parameters[0].of(maze) :]
    grid = maze.grid.copy()
    grid[tuple(np.asarray(route)[met].T)] = FLOOR
    return maze.replace(grid=frozen(grid))


def _blocked(maze: Maze, mode: Mode, chance: RandomState, stop: Stop) -> Maze | None:
    """Wall up a cell of each best route in turn: a carved maze is never unsolvable by chance."""
    for _ in range(min(200, max(2, _CELLS_TRIED // 20 // maze.grid.size))):
        route = mode.solve(maze, stop).route
        if len(route) < 3:
            return None if route else maze
        grid = maze.grid.copy()
        grid[route[chance.randint(1, len(route) - 1)]] = WALL
        maze = maze.replace(grid=frozen(grid))
    return None


def _draft(recipe: Recipe, mode: Mode, chance: RandomState) -> Maze:
    algorithm = algorithm_named(recipe.algorithm)
    rows, columns = recipe.size
    margin = int(algorithm.walls is None and min(rows, columns) >= 5 and not mode.limits.corner_to_corner)
    walls = algorithm.walls if recipe.walls is None else recipe.walls
    grid = algorithm.lay_out((rows - 2 * margin, columns - 2 * margin), chance, walls or 0)
    if recipe.loops:
        _open_loops(grid, recipe.loops, chance)
    if kinds := creatures(mode):
        homes = (grid == FLOOR) & (chance.random_sample(grid.shape) < recipe.density)
        grid[homes] = chance.choice(kinds, np.count_nonzero(homes))
    grid = np.pad(grid, margin, constant_values=WALL)
    start, goal = (margin, margin), (rows - 1 - margin, columns - 1 - margin)
    if not mode.limits.corner_to_corner:
        start, goal = _open_ends(grid, start, goal)
    grid[start] = grid[goal] = FLOOR
    return mode.adopt(Maze(frozen(grid), start=start, goal=goal, parameters=recipe.parameters))


def _open_ends(grid: Grid, start: Cell, goal: Cell) -> tuple[Cell, Cell]:
    """The first and the last open cell, where there are two."""
    is_open = (grid != WALL).ravel()
    first, last = int(is_open.argmax()), is_open.size - 1 - int(is_open[::-1].argmax())
    return (divmod(first, grid.shape[1]), divmod(last, grid.shape[1])) if first < last else (start, goal)


def _open_loops(grid: Grid, share: float, chance: RandomState) -> None:
    """Open a share of the walls that stand between two floors and continue a wall on both other sides."""
    padded = np.pad(grid == WALL, 1, constant_values=True)
    up, down, left, right = padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]
    is_partition = (up == down) & (left == right) & (up != left)
    # Every other cell, so that openings do not merge into halls.
    is_door = np.logical_xor.outer(np.arange(grid.shape[0]) % 2, np.arange(grid.shape[1]) % 2)
    grid[is_partition & is_door & (chance.random_sample(grid.shape) < share)] = FLOOR
