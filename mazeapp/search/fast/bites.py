"""Fewest steps within a number of bites: breadth-first, entering a cell again only with more lives left."""

import numpy as np

from mazeapp.maze import DOG, WALL, Cell, Grid
from mazeapp.search.fast.board import SEEN, Board, Found, Queue
from mazeapp.search.jit import Number, kernel
from mazeapp.search.stop import Stop

_BLOCKED = 254


def fewest_steps_within(bites: int, grid: Grid, start: Cell, goal: Cell, stop: Stop) -> Found:
    board = Board(grid, start, goal)
    lives = bites + 1
    found = _survive(board.cells, board.width, board.start, board.goal, lives, board.scratch(lives), stop.flag)
    return board.found(found, stop)


def fewest_bites(grid: Grid, start: Cell, goal: Cell, stop: Stop) -> Found:
    board = Board(grid, start, goal)
    return board.found(_avoid_dogs(board.cells, board.width, board.start, board.goal, stop.flag), stop)


@kernel
def _survive(cells: Grid, width: int, start: int, goal: int, lives: int, queue: Queue, stop: Grid) -> bool:
    offsets = (-width, width, -1, 1)
    # While searching, a cell holds twice the most lives that anyone brought to it, plus 1 for a dog.
    for cell in range(len(cells)):
        cells[cell] = _BLOCKED if cells[cell] == WALL else cells[cell] == DOG
    queue[0] = start << 6 | lives << 2  # cell, lives left, direction
    cells[start] |= lives << 1
    head, tail = 0, 1
    while head < tail and not stop[0]:
        entry: Number = np.int64(queue[np.uint32(head)])
        at, left = entry >> 6, entry >> 2 & 15
        if at == goal:
            # Each state's parent stands earlier in the queue, so one pass backward finds the route.
            while at != start:
                direction = queue[np.uint32(head)] & 3
                left += cells[at] & 1
                cells[at] = SEEN + direction
                at -= offsets[direction]
                while queue[np.uint32(head)] >> 2 != at << 4 | left:
                    head -= 1
            return True
        head += 1
        for direction, offset in enumerate(offsets):
            # Always write, and keep the write only if it is better: a branch here is a coin toss.
            to = np.uint32(at + offset)
            known = np.int64(cells[to])
            after = left - (known & 1)
            offer = after << 1 | known & 1
            queue[np.uint32(tail)] = to << 6 | after << 2 | direction
            cells[to] = max(known, offer)
            tail += offer > known
    for cell in range(len(cells)):
        cells[cell] = SEEN if 1 < cells[cell] < _BLOCKED else 0
    return False


@kernel
def _avoid_dogs(cells: Grid, width: int, start: int, goal: int, stop: Grid) -> bool:
    queue, dogs = np.empty(len(cells), np.uint32), np.empty(len(cells), np.uint32)
    cells[start], queue[0] = SEEN, start
    head, tail, met = 0, 1, 0
    while head < tail and cells[goal] < SEEN and not stop[0]:
        at = np.int64(queue[head])
        head += 1
        for direction, offset in enumerate((-width, width, -1, 1)):
            to = at + offset
            if cells[to] == DOG:
                dogs[met] = to
                met += 1
            elif cells[to] < WALL:
                queue[tail] = to
                tail += 1
            else:
                continue
            cells[to] = SEEN + direction
        if head == tail:  # nothing more without another bite
            for index in range(met):
                queue[index] = dogs[index]
            head, tail, met = 0, met, 0
    return bool(cells[goal] >= SEEN)
