"""Seeded mazes. NumPy promises that RandomState's stream never changes, so a seed keeps its maze."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.random import RandomState

from mazeapp.answers.legality import keeps_promises
from mazeapp.answers.near_miss import least_allowance
from mazeapp.answers.replay import entering
from mazeapp.answers.solving import layout_of, solve
from mazeapp.errors import MazeError, quoted
from mazeapp.generator import sowing
from mazeapp.generator.layouts import ALGORITHMS, Algorithm
from mazeapp.language import tr
from mazeapp.maze import (
    FLOOR,
    FOUNDING_MODES,
    WALL,
    Cell,
    Grid,
    Maze,
    check_size,
    check_totals,
    frozen,
    with_parameters,
)
from mazeapp.problems.catalogue import PLAIN, adopt, carrying, check_parameters, problem_named, problem_of
from mazeapp.problems.problem import FLOORS, Problem
from mazeapp.search.path import Path
from mazeapp.search.stop import NEVER, Stop

WANTS = ("any", "solvable", "unsolvable", "tight")
_CELLS_TRIED, _TRIES_TO_KEEP = 60_000_000, 60


@dataclass(frozen=True)
class Recipe:
    size: tuple[int, int]
    problem: Problem = field(default_factory=lambda: problem_named(PLAIN))
    algorithm: str = ALGORITHMS[0].name
    seed: int = 0
    count: int = 1
    loops: float = 0
    walls: float | None = None
    density: float = 0.1
    want: str = "any"
    parameters: Mapping[str, int] = field(default_factory=dict)

    @property
    def floors(self) -> int:
        """Each is of the recipe's size."""
        parameter = self.problem.parameter(FLOORS)
        if "cube" in self.problem.judge.slot_names:
            return self.size[0]
        return self.parameters.get(FLOORS, parameter.default) if parameter else 1


def algorithm_named(name: str) -> Algorithm:
    for algorithm in ALGORITHMS:
        if algorithm.name == name.lower():
            return algorithm
    names = ", ".join(algorithm.name for algorithm in ALGORITHMS)
    raise MazeError(tr("there is no algorithm {name}; they are {names}", name=quoted(name), names=names))


def make(recipe: Recipe, stop: Stop = NEVER) -> list[Maze]:
    _check(recipe)
    # A stream for each case, so that asking for more cases keeps the first ones.
    streams = (RandomState([recipe.seed % 2**32, recipe.seed >> 32 & 0xFFFFFFFF, case]) for case in range(recipe.count))
    return [_wanted(recipe, chance, stop) for chance in streams]


def _check(recipe: Recipe) -> None:
    check_parameters(Maze(np.zeros((1, 1), np.uint8), parameters=recipe.parameters, **carrying(recipe.problem)))
    check_size(recipe.size[0], recipe.size[1] * recipe.floors)
    if recipe.count < 1:
        raise MazeError(tr("the number of cases must be at least 1"))
    check_totals(recipe.count, recipe.count * recipe.size[0] * recipe.size[1] * recipe.floors)
    for name in ("loops", "walls", "density"):
        if not 0 <= (getattr(recipe, name) or 0) <= 1:
            raise MazeError(tr("{name} must be from 0 to 1", name=name))
    if recipe.want not in WANTS:
        raise MazeError(tr("{name} is none of {names}", name=quoted(recipe.want), names=", ".join(WANTS)))
    if recipe.want == "tight" and not recipe.problem.allowance:
        raise MazeError(tr("this mode has no limit that could be tight"))


def _wanted(recipe: Recipe, chance: RandomState, stop: Stop) -> Maze:
    tries = min(2000, max(4, _CELLS_TRIED // (recipe.size[0] * recipe.size[1] * recipe.floors)))
    has_promises = bool(recipe.problem.judge.promises or recipe.problem.judge.left_open)
    for attempt in range(tries):
        stop.check()
        maze: Maze | None = draft(recipe, chance)
        if maze and recipe.want != "any":
            maze = (
                _blocked(maze, chance, stop) if recipe.want == "unsolvable" else _passable(recipe, maze, chance, stop)
            )
        elif maze and recipe.problem.name not in FOUNDING_MODES:  # whose seeds keep their mazes
            maze = _fitted(recipe, maze, stop)
        # The statement's promises are kept where the size and the wish allow it.
        may_break_them = not has_promises or recipe.want == "unsolvable" or attempt >= min(tries // 2, _TRIES_TO_KEEP)
        if maze and (may_break_them or keeps_promises(layout_of(maze, stop), stop)):
            return maze
    raise MazeError(tr("no such maze turned up in {tries} tries; try other settings", tries=tries))


def _fitted(recipe: Recipe, maze: Maze, stop: Stop) -> Maze:
    """With a limit of the judge's that the recipe leaves open set to just enough."""
    allowance = recipe.problem.allowance
    if not (allowance and allowance.judged) or allowance.name in recipe.parameters:
        return maze
    least = least_allowance(layout_of(maze, stop), stop)
    return with_parameters(maze, {allowance.name: max(allowance.judged[0], least.needed or 0)}) if least else maze


def _passable(recipe: Recipe, maze: Maze, chance: RandomState, stop: Stop) -> Maze | None:
    """The maze if it is solvable or tight as asked. A limit that the recipe leaves open is fitted to it."""
    allowance = recipe.problem.allowance
    if recipe.want == "solvable" and solve(maze, stop).solved:
        return maze
    if not allowance:
        free = [
            each for each in recipe.problem.parameters if each.judged and each.name not in (*recipe.parameters, FLOORS)
        ]
        values = {each.name: each.judged[chance.randint(min(len(each.judged), maze.grid.size))] for each in free}
        return maze if values and solve(maze := with_parameters(maze, values), stop).solved else None
    if not (least := least_allowance(layout_of(maze, stop), stop)):
        return None
    is_fixed = allowance.name in recipe.parameters or not allowance.judged
    if is_fixed and any(tile.look.mark == "hit" for tile in recipe.problem.logic.tiles):
        maze = _thinned(maze, least.path, allowance.of(maze), chance)
        least = least_allowance(layout_of(maze, stop), stop)
    if not least or least.needed is None or (is_fixed and least.needed != allowance.of(maze)):
        return None
    return with_parameters(maze, {allowance.name: least.needed})


def _thinned(maze: Maze, path: Path, allowed: int, chance: RandomState) -> Maze:
    """Take off the route the hits that are past the allowance: a long corridor is never passable by chance."""
    met = chance.permutation(entering(layout_of(maze), path, "hit"))[allowed:]
    grid = maze.grid.copy()
    grid[tuple(np.asarray(path.route)[met].T)] = FLOOR
    return maze.replace(grid=frozen(grid))


def _blocked(maze: Maze, chance: RandomState, stop: Stop) -> Maze | None:
    """Wall up a cell of each best route in turn: a carved maze is never unsolvable by chance."""
    for _ in range(min(200, max(2, _CELLS_TRIED // 20 // maze.grid.size))):
        solution = solve(maze, stop)
        if len(route := solution.route) < 3 or not sowing.has_walls(problem_of(maze)):
            return None if solution.solved else maze
        grid = maze.grid.copy()
        grid[route[chance.randint(1, len(route) - 1)]] = WALL
        maze = maze.replace(grid=frozen(grid))
    return None


def draft(recipe: Recipe, chance: RandomState, *, scatters_ends: bool = False) -> Maze:
    """A maze as it comes, which may have no way."""
    problem, algorithm, (rows, columns) = recipe.problem, algorithm_named(recipe.algorithm), recipe.size
    is_cornered = any(marker.is_in_corner for marker in problem.markers.values())
    is_walled = any("walled" in promise.words for promise in problem.judge.promises) and min(rows, columns) >= 3
    is_framed = algorithm.walls is None and min(rows, columns) >= 5 and not is_cornered and problem.goal
    margin = int(bool(is_walled or is_framed) and sowing.has_walls(problem))

    def floor() -> Grid:
        walls = algorithm.walls if recipe.walls is None else recipe.walls
        grid = algorithm.lay_out((rows - 2 * margin, columns - 2 * margin), chance, walls or 0)
        if recipe.loops:
            _open_loops(grid, recipe.loops, chance)
        sowing.scatter(problem, grid, recipe.density, chance)
        return np.pad(grid, margin, constant_values=WALL)

    grid = np.hstack([floor() for _ in range(recipe.floors)])
    start, goal = (margin, margin), (rows - 1 - margin, grid.shape[1] - 1 - margin)
    if not is_cornered:
        start, goal = _open_ends(grid, start, goal)
    ends = sowing.place_ends(problem, grid, start, goal, chance, margin=margin, scatters=scatters_ends)
    sowing.arrange(problem, grid, ends, recipe.density, chance)
    starts, goals = (tuple(ends.get(end, ())) for end in ("start", "goal"))
    parameters = {**recipe.parameters, **({FLOORS: recipe.floors} if problem.parameter(FLOORS) else {})}
    maze = Maze(frozen(grid), other_starts=starts, other_goals=goals, parameters=parameters, **carrying(problem))
    return adopt(problem, maze)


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
