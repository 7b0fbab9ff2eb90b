import sys
from collections import deque


def total_steps(g, start):
    dist = {start: 0}
    q = deque([start])
    found = []
    while q:
        r, c = q.popleft()
        if g[r, c] in "YM":
            found.append(dist[r, c])
            if len(found) == 2:
                return sum(found)
        for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if g.get(p, "#") != "#" and p not in dist:
                dist[p] = dist[r, c] + 1
                q.append(p)
    return 10**9


words = iter(sys.stdin.read().split())
for n in words:
    m = next(words)
    grid = {(i, j): ch for i in range(int(n)) for j, ch in enumerate(next(words))}
    print(11 * min(total_steps(grid, p) for p in grid if grid[p] == "@"))
