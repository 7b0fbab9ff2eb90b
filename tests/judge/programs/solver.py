"""A contest solution to each problem, with faults that can be switched on. The tests fill in MODE and FAULT."""

import heapq
import sys
from collections import deque

MODE, FAULT = "", ""
# Not the kernels' order, so that the routes differ from mazeapp's.
MOVES = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
words = deque(sys.stdin.read().split())
left_over = set()


def numbers(count):
    return [int(words.popleft()) for _ in range(count)]


def cells(rows, wall):
    lines = [words.popleft() for _ in range(rows)]
    return {
        (row, column): letter for row, line in enumerate(lines) for column, letter in enumerate(line) if letter != wall
    }


def neighbours(grid, cell):
    steps = ((name, (cell[0] + down, cell[1] + right)) for name, (down, right) in MOVES.items())
    return [(name, to) for name, to in steps if to in grid]


def place(grid, letter):
    return next(cell for cell in grid if grid[cell] == letter)


def rescue():
    grid = cells(*numbers(1), "k")
    queue = deque([(place(grid, "p"), 0)])
    seen = left_over if FAULT == "state kept" else set()
    while queue:
        cell, bites = queue.popleft()
        if grid[cell] == "a":
            return "Yes"
        for _, to in neighbours(grid, cell):
            state = to, bites + (grid[to] == "d")
            key = to if FAULT == "one flag" else state
            if state[1] < 2 and key not in seen:
                seen.add(key)
                queue.append(state)
    return "No"


def turns():
    grid = cells(numbers(2)[0], "*")
    most, x1, y1, x2, y2 = numbers(5)
    start, goal = ((x1 - 1, y1 - 1), (x2 - 1, y2 - 1)) if FAULT == "swapped" else ((y1 - 1, x1 - 1), (y2 - 1, x2 - 1))
    queue, seen = deque([(start, "", 0)]), set()
    while queue:
        cell, heading, count = queue.popleft()
        if count <= most and (cell, heading) not in seen:
            seen.add((cell, heading))
            if cell == goal:
                return "yes"
            for name, to in neighbours(grid, cell):
                if name == heading or not (heading or FAULT == "first move"):
                    queue.appendleft((to, name, count))
                else:
                    queue.append((to, name, count + 1))
    return "no"


def princess():
    rows, columns = numbers(2)
    grid, goal = cells(rows, "X"), (rows - 1, columns - 1)
    points = {
        cell: 0 if letter == "." or (cell == goal and FAULT == "goal skipped") else int(letter)
        for cell, letter in grid.items()
    }
    queue, came = [(0, (0, 0))], {(0, 0): None}
    while queue and goal not in came:
        time, cell = heapq.heappop(queue)
        for _, to in neighbours(grid, cell):
            if to not in came:
                came[to] = cell
                heapq.heappush(queue, (time + 1 + (0 if FAULT == "plain" else points[to]), to))
    if goal not in came:
        return "God please help our poor hero.\nFINISH"
    events, cell = [], goal
    while came[cell]:
        events += ["FIGHT AT ({},{})".format(*cell)] * points[cell] + ["({},{})->({},{})".format(*came[cell], *cell)]
        cell = came[cell]
    opening = f"It takes {len(events)} seconds to reach the target position, let me show you the way."
    return "\n".join([opening, *(f"{second}s:{event}" for second, event in enumerate(events[::-1], 1)), "FINISH"])


def shortest():
    grid = cells(numbers(2)[0], "#")
    queue = deque([place(grid, "A")])
    ways = {queue[0]: ""}
    while queue:
        cell = queue.popleft()
        if grid[cell] == "B":
            return f"YES\n{len(ways[cell])}\n{ways[cell]}"
        for name, to in neighbours(grid, cell):
            if to not in ways:
                ways[to] = ways[cell] + name
                queue.append(to)
    return "NO"


if MODE in ("rescue", "turns"):
    words.popleft()
while words:
    print(globals()[MODE]())
