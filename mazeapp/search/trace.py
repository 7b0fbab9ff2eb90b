"""The readable search: one loop, four ways to order the frontier, and a record of every step."""

import heapq
import math
from array import array
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazeapp.language import phrase, tr
from mazeapp.maze import Cell, Maze, Points, Route
from mazeapp.search.rules import Rules, State
from mazeapp.search.stop import NEVER, Stop

MAX_TRACED_CELLS = 400 * 400
_NOT_YET = 2**31 - 1


@dataclass(frozen=True)
class Algorithm:
    title: str
    # From an entry's number, its cost and its estimate to the goal: the lowest key leaves the frontier first.
    key: Callable[[int, float, float], tuple[float, float]]
    # Whether a cheaper way to a state that is already queued replaces the first.
    improves: bool


BREADTH_FIRST = Algorithm(phrase("Breadth-first"), lambda number, cost, rest: (number, 0), improves=False)
DEPTH_FIRST = Algorithm(phrase("Depth-first"), lambda number, cost, rest: (-number, 0), improves=False)
DIJKSTRA = Algorithm(phrase("Dijkstra"), lambda number, cost, rest: (cost, 0), improves=True)
A_STAR = Algorithm(phrase("A*"), lambda number, cost, rest: (round(cost + rest, 9), rest), improves=True)
ALGORITHMS = (BREADTH_FIRST, DEPTH_FIRST, DIJKSTRA, A_STAR)

Entries = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Trace:
    """There is an entry for each time that a state was queued. A moment is the number of expansions made."""

    algorithm: Algorithm
    states: Points  # row, column, layer
    cells: Points  # indices into the flat grid
    parents: Points
    costs: NDArray[np.float64]
    keys: NDArray[np.float64]
    queued: Points
    left: Points
    expansions: Entries
    found: bool

    @property
    def expanded(self) -> int:
        return len(self.expansions)

    @property
    def cost(self) -> float | None:
        return float(self.costs[self.expansions[-1]]) if self.found else None

    def visited(self, moment: int) -> Entries:
        return self.expansions[:moment]

    def frontier(self, moment: int) -> Entries:
        """What is queued, next to leave first."""
        waiting = np.flatnonzero((self.queued <= moment) & (moment < self.left))
        return waiting[np.lexsort(self.keys[waiting].T[::-1])]

    def route_at(self, moment: int) -> Route:
        """The way, parent by parent, to the state that was expanded last."""
        entry, chain = int(self.expansions[moment - 1]) if moment else -1, []
        while entry >= 0:
            chain.append(entry)
            entry = self.parents.item(entry)
        return Route(self.states[chain[::-1], :2])


def too_large_to_trace(maze: Maze) -> str | None:
    """The reason, if it is."""
    if maze.grid.size > MAX_TRACED_CELLS:
        return tr("A search is traced on at most {most:,} cells.", most=MAX_TRACED_CELLS)
    return None


def trace(rules: Rules, start: Cell, goal: Cell, algorithm: Algorithm, stop: Stop = NEVER) -> Trace:
    log = _Log(rules.maze.size[1])
    first = (*start, rules.first_layer)
    frontier = [(0.0, 0.0, log.queue(first, -1, 0, (0, 0)), first)]
    # Arrays by state, since a dict this large holds the GIL for long whenever it grows.
    cost_so_far = np.full((*rules.maze.size, rules.layers), math.inf)
    newest = np.zeros(cost_so_far.shape, np.int32)
    cost_so_far[first] = 0
    while frontier:
        *_, number, state = heapq.heappop(frontier)
        if number != newest.item(state):
            continue
        stop.check()
        log.expand(number)
        if state[:2] == goal:
            return log.finish(algorithm, found=True)
        for following, price in rules.moves(state):
            cost = cost_so_far.item(state) + price
            known = cost_so_far.item(following)
            if rules.allows(cost) and (known == math.inf or (algorithm.improves and cost < known - 1e-9)):
                if known < math.inf:
                    log.drop(newest.item(following))
                key = algorithm.key(log.count, cost, rules.estimate(following, goal))
                cost_so_far[following], newest[following] = cost, log.queue(following, number, cost, key)
                heapq.heappush(frontier, (*key, newest.item(following), following))
    return log.finish(algorithm, found=False)


class _Log:
    """Entries in flat arrays: a million Python objects would stall the garbage collector."""

    def __init__(self, columns: int) -> None:
        self._columns = columns
        self._states, self._parents, self._queued, self._left = (array("i") for _ in range(4))
        self._costs, self._keys, self._expansions = array("d"), array("d"), array("q")
        self.count = 0

    def queue(self, state: State, parent: int, cost: float, key: tuple[float, float]) -> int:
        self._states.extend(state)
        self._parents.append(parent)
        self._costs.append(cost)
        self._keys.extend(key)
        self._queued.append(len(self._expansions))
        self._left.append(_NOT_YET)
        self.count += 1
        return self.count - 1

    def drop(self, entry: int) -> None:
        self._left[entry] = len(self._expansions)

    def expand(self, entry: int) -> None:
        self._expansions.append(entry)
        self.drop(entry)

    def finish(self, algorithm: Algorithm, *, found: bool) -> Trace:
        states = np.asarray(self._states).reshape(-1, 3)
        return Trace(
            algorithm,
            states,
            states[:, 0] * self._columns + states[:, 1],
            np.asarray(self._parents),
            np.asarray(self._costs),
            np.asarray(self._keys).reshape(-1, 2),
            np.asarray(self._queued),
            np.asarray(self._left),
            np.asarray(self._expansions),
            found,
        )
