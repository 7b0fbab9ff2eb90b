"""The shortest way with diagonal moves: A* on a binary heap."""

import numpy as np

from mazeapp.maze import WALL, Cell, Grid
from mazeapp.search.fast.board import SEEN, STEPS, Board, Found
from mazeapp.search.jit import Number, kernel
from mazeapp.search.layout import Costs
from mazeapp.search.stop import Stop

_DIAGONAL = 2**0.5
_EXPANDED = 8


def least_length(grid: Grid, start: Cell, goal: Cell, stop: Stop) -> Found:
    board = Board(grid, start, goal)
    costs = board.scratch(dtype=np.float64)
    return board.found(_search(board.cells, board.width, board.start, board.goal, costs, stop.flag), stop)


@kernel
def _search(cells: Grid, width: int, start: int, goal: int, costs: Costs, stop: Grid) -> bool:
    offsets, u = STEPS[:, 0] * width + STEPS[:, 1], np.uint32
    goal_row, goal_column = goal // width, goal % width

    # The frontier is a binary heap of (key, cell) rows; heapq on a list is half as fast.
    def sift_up(heap: Costs, place: int, key: float, cell: Number) -> None:
        while place and heap[u(place - 1 >> 1), 0] > key:
            parent = place - 1 >> 1
            heap[u(place), 0], heap[u(place), 1] = heap[u(parent), 0], heap[u(parent), 1]
            place = parent
        heap[u(place), 0], heap[u(place), 1] = key, cell

    def remove_first(heap: Costs, last: int) -> None:
        place, child = 0, 1
        while child < last:
            child += (child + 1 < last) & (heap[u(child + 1), 0] < heap[u(child), 0])
            heap[u(place), 0], heap[u(place), 1] = heap[u(child), 0], heap[u(child), 1]
            place, child = child, 2 * child + 1
        sift_up(heap, place, heap[last, 0], heap[last, 1])

    heap, size = np.zeros((64, 2)), 1
    heap[0, 1], costs[start], cells[start] = start, 0, SEEN
    while size and not stop[0]:
        heap = np.concatenate((heap, heap))
        while 0 < size < len(heap) - len(STEPS) and not stop[0]:
            at: Number = np.int64(heap[0, 1])
            size -= 1
            remove_first(heap, size)
            if at == goal:
                return True
            if cells[u(at)] & _EXPANDED:
                continue
            cells[u(at)] |= _EXPANDED
            row, column = at // width - goal_row, at % width - goal_column
            for direction in range(len(STEPS)):
                to, down, right = at + offsets[direction], STEPS[direction, 0], STEPS[direction, 1]
                value = cells[u(to)]
                is_blocked = (value == WALL) | (cells[u(at + right)] == WALL) | (cells[u(to - right)] == WALL)
                cost = costs[u(at)] + (_DIAGONAL if down * right else 1.0)
                if is_blocked or value >= SEEN + _EXPANDED or (value >= SEEN and costs[u(to)] <= cost):
                    continue
                costs[u(to)], cells[u(to)] = cost, SEEN + direction
                rows, columns = abs(row + down), abs(column + right)
                # A hair too high, so that of equal totals the one nearest the goal goes first.
                estimate = (rows + columns - (2 - _DIAGONAL) * min(rows, columns)) * (1 + 1e-12)
                sift_up(heap, size, cost + estimate, to)
                size += 1
    return False
