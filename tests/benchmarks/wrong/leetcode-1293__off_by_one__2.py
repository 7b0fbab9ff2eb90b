import json
from collections import deque


def shortest_path(grid, k):
    n, m = len(grid), len(grid[0])
    most = {(0, 0): k}
    q = deque([(0, 0, k, 0)])
    while q:
        r, c, left, steps = q.popleft()
        if (r, c) == (n - 1, m - 1):
            return steps
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= a < n and 0 <= b < m:
                rest = left - grid[a][b]
                if rest > 0 and rest > most.get((a, b), -1):
                    most[a, b] = rest
                    q.append((a, b, rest, steps + 1))
    return -1


print(shortest_path(json.loads(input()), int(input())))
