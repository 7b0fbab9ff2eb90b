"""A WRONG solution to the Amaze rescue. It passes the sample; the manual shows how to find a maze that breaks it."""

import sys
from collections import deque


def can_rescue(forest):
    size = len(forest)
    start = next((row, column) for row in range(size) for column in range(size) if forest[row][column] == "p")
    queue, seen = deque([start]), {start}
    bites = 0  # The bug: one count for the whole search, where each route needs its own.
    while queue:
        row, column = queue.popleft()
        if forest[row][column] == "a":
            return True
        for to_row, to_column in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if not (0 <= to_row < size and 0 <= to_column < size) or (to_row, to_column) in seen:
                continue
            if forest[to_row][to_column] == "k":
                continue
            if forest[to_row][to_column] == "d":
                bites += 1
                if bites > 1:
                    continue
            seen.add((to_row, to_column))
            queue.append((to_row, to_column))
    return False


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    print("Yes" if can_rescue([next(words) for _ in range(int(next(words)))]) else "No")
