"""A* for any rules at all: `Rules.enter` is written out as a table, which one kernel follows."""

import heapq
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeapp.maze import WALL, Cell, Grid, Route
from mazeapp.search.board import Board, Outcome
from mazeapp.search.jit import Number, kernel
from mazeapp.search.rules import Rules
from mazeapp.search.stop import Stop

Costs = NDArray[np.floating[Any]]
_NO_GOAL = -1


def best_route(rules: Rules, start: Cell, goal: Cell, stop: Stop) -> Outcome:
    board = Board(rules.maze.grid, start, goal)
    costs, path = _run(rules, board, board.goal, stop)
    if len(path) and rules.allows(float(costs[:, goal[0], goal[1]].min())):
        return Outcome(Route(np.stack(np.divmod(path[::-1], board.width), axis=1) - 1))
    return Outcome(Route(), np.isfinite(costs.min(axis=0)))


def least_costs(rules: Rules, start: Cell, stop: Stop) -> Costs:
    """The least cost of every state, by layer, row and column; infinite where there is no way."""
    return _run(rules, Board(rules.maze.grid, start, start), _NO_GOAL, stop)[0]


def _run(rules: Rules, board: Board, goal: int, stop: Stop) -> tuple[Costs, NDArray[np.int64]]:
    shape = rules.layers, WALL + 1, len(rules.directions)
    next_layer, price = np.full(shape, -1, np.int64), np.zeros(shape)
    for layer, terrain, direction in np.ndindex(rules.layers, WALL, shape[2]):
        if entry := rules.enter(layer, terrain, direction):
            next_layer[layer, terrain, direction], price[layer, terrain, direction] = entry
    # Single precision halves the many layers of a heat map, and is exact for whole costs.
    is_large = rules.layers > 1 and goal == _NO_GOAL and bool((price % 1 == 0).all())
    costs = np.full((rules.layers, len(board.cells)), np.inf, np.float32 if is_large else np.float64)
    weight = 0.0 if goal == _NO_GOAL else float(rules.cheapest_step)
    steps = np.array(rules.directions, np.int64)
    path = _search(
        board.cells,
        board.width,
        board.start,
        rules.first_layer,
        goal,
        steps,
        next_layer,
        price,
        weight,
        costs,
        stop.flag,
    )
    stop.check()
    return costs.reshape(-1, *board.table.shape)[:, 1:-1, 1:-1], path


@kernel
def _search(
    cells: Grid,
    width: int,
    start: int,
    first_layer: int,
    goal: int,
    steps: NDArray[np.int64],
    next_layer: NDArray[np.int64],
    price: NDArray[np.float64],
    weight: float,
    costs: Costs,
    stop: Grid,
) -> NDArray[np.int64]:
    """Fill `costs`, and return the route's cells from the goal backward."""
    came = np.zeros(costs.shape, np.uint16)  # the layer left, the direction taken, and 1 once expanded
    offsets = steps[:, 0] * width + steps[:, 1]
    diagonal_saving = 2 - 2**0.5 if len(steps) > 4 else 0.0
    ways, goal_row, goal_column = np.empty(9, np.int64), goal // width, goal % width
    costs[first_layer, start] = 0
    frontier: list[tuple[float, Number]] = [(0.0, start << 12 | first_layer)]
    while frontier and not stop[0]:
        state = heapq.heappop(frontier)[1]
        at, layer = state >> 12, state & 4095
        if came[layer, at] & 1:
            continue
        came[layer, at] |= 1
        if at == goal:
            path = [at]
            while at != start or layer != first_layer:
                link: Number = np.int64(came[layer, at])
                at, layer = at - offsets[link >> 1 & 7], link >> 4
                path.append(at)
            return np.array(path)
        # The ways on are listed without a branch, since each would be a coin toss.
        count = 0
        for direction in range(len(steps)):
            to, beside = np.uint32(at + offsets[direction]), np.uint32(at + steps[direction, 1])
            to_layer = next_layer[layer, cells[to], direction]
            cost = costs[layer, at] + price[layer, cells[to], direction]
            is_clear = (cells[beside] != WALL) & (cells[np.uint32(to - steps[direction, 1])] != WALL)
            ways[count] = direction
            count += (to_layer >= 0) & is_clear & (cost < costs[to_layer, to] - 1e-9)
        row, column = at // width - goal_row, at % width - goal_column
        for way in range(count):
            direction = ways[way]
            to = np.uint32(at + offsets[direction])
            to_layer = next_layer[layer, cells[to], direction]
            cost = costs[layer, at] + price[layer, cells[to], direction]
            costs[to_layer, to], came[to_layer, to] = cost, layer << 4 | direction << 1
            rows, columns = abs(row + steps[direction, 0]), abs(column + steps[direction, 1])
            # A hair too high, so that of equal totals the one nearest the goal goes first.
            estimate = weight * (1 + 1e-12) * (rows + columns - diagonal_saving * min(rows, columns))
            heapq.heappush(frontier, (cost + estimate, np.int64(to) << 12 | to_layer))
    return np.empty(0, np.int64)
