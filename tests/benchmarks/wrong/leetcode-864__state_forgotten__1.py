import json
from collections import deque


def shortestPathAllKeys(grid):
    R, C = len(grid), len(grid[0])
    total = sum(ch.islower() for row in grid for ch in row)
    r, c = divmod("".join(grid).index("@"), C)
    q = deque([(r, c, frozenset(), 0)])
    seen = set()
    while q:
        r, c, keys, steps = q.popleft()
        if len(keys) == total:
            return steps
        state = (r, c, len(keys))
        if state in seen:
            continue
        seen.add(state)
        for dr, dc in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
            i, j = r + dr, c + dc
            if not (0 <= i < R and 0 <= j < C):
                continue
            ch = grid[i][j]
            if ch == "#" or (ch.isupper() and ch.lower() not in keys):
                continue
            q.append((i, j, keys | {ch} if ch.islower() else keys, steps + 1))
    return -1


print(shortestPathAllKeys(json.loads(input())))
