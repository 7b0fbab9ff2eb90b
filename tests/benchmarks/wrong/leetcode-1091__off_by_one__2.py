import json
from collections import deque

g = json.loads(input())
n = len(g)
dist = {} if g[0][0] else {(0, 0): 0}
q = deque(dist)
while q:
    r, c = q.popleft()
    for a in range(max(0, r - 1), min(n, r + 2)):
        for b in range(max(0, c - 1), min(n, c + 2)):
            if not g[a][b] and (a, b) not in dist:
                dist[a, b] = dist[r, c] + 1
                q.append((a, b))
print(dist.get((n - 1, n - 1), -1))
