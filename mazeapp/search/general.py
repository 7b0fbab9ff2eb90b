"""A* for any rules at all: `Rules.enter` is written out as a table, which one kernel follows."""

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
    goal_row, goal_column = goal // width, goal % width
    diagonal_saving = 2 - 2**0.5 if len(steps) > 4 else 0.0
    # A hair too high, so that of equal totals the one nearest the goal goes first.
    weight *= 1 + 1e-12

    # The frontier is a binary heap of (key, state) rows; heapq on a list is half as fast.
    def sift_up(heap: Costs, place: int, key: float, state: Number) -> None:
        while place and heap[np.uint32(place - 1 >> 1), 0] > key:
            parent = place - 1 >> 1
            heap[np.uint32(place), 0], heap[np.uint32(place), 1] = (
                heap[np.uint32(parent), 0],
                heap[np.uint32(parent), 1],
            )
            place = parent
        heap[np.uint32(place), 0], heap[np.uint32(place), 1] = key, state

    def remove_first(heap: Costs, last: int) -> None:
        place, child = 0, 1
        while child < last:
            child += (child + 1 < last) & (heap[np.uint32(child + 1), 0] < heap[np.uint32(child), 0])
            heap[np.uint32(place), 0], heap[np.uint32(place), 1] = heap[np.uint32(child), 0], heap[np.uint32(child), 1]
            place, child = child, 2 * child + 1
        sift_up(heap, place, heap[last, 0], heap[last, 1])

    heap, size, found = np.zeros((64, 2)), 1, -1
    heap[0, 1], costs[first_layer, start] = start << 12 | first_layer, 0
    while size and found < 0 and not stop[0]:
        heap = np.concatenate((heap, heap))
        while 0 < size < len(heap) - len(steps) and not stop[0]:
            state: Number = np.int64(heap[0, 1])
            size -= 1
            remove_first(heap, size)
            at, layer = np.uint32(state >> 12), np.uint32(state & 4095)
            if came[layer, at] & 1:
                continue
            came[layer, at] |= 1
            if at == goal:
                found = state
                break
            row, column = at // np.uint32(width) - goal_row, at % np.uint32(width) - goal_column
            for direction in range(len(steps)):
                to, down, right = np.uint32(at + offsets[direction]), steps[direction, 0], steps[direction, 1]
                to_layer = next_layer[layer, cells[to], direction]
                if (to_layer < 0) | (cells[np.uint32(at + right)] == WALL) | (cells[np.uint32(to - right)] == WALL):
                    continue
                cost = costs[layer, at] + price[layer, cells[to], direction]
                if cost < costs[to_layer, to] and not came[to_layer, to] & 1:
                    costs[to_layer, to], came[to_layer, to] = cost, layer << 4 | direction << 1
                    rows, columns = abs(row + down), abs(column + right)
                    estimate = weight * (rows + columns - diagonal_saving * min(rows, columns))
                    sift_up(heap, size, cost + estimate, np.int64(to) << 12 | to_layer)
                    size += 1
    path, cell, level = [goal], goal, found & 4095
    while found >= 0 and (cell != start or level != first_layer):
        link: Number = np.int64(came[level, cell])
        cell, level = cell - offsets[link >> 1 & 7], link >> 4
        path.append(cell)
    return np.array(path[: len(path) * (found >= 0)])
