import sys
from collections import deque

g = {(r, c): ch for r, row in enumerate(sys.stdin.read().split()) for c, ch in enumerate(row)}
start = next(p for p in g if g[p] == "S")
end = next(p for p in g if g[p] == "E")
g[start] = "a"
dist = {start: 0}
q = deque([start])
while q:
    r, c = q.popleft()
    for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if p in g and p not in dist and ord(g[p]) <= ord(g[r, c]) + 1:
            dist[p] = dist[r, c] + 1
            q.append(p)
print(dist.get(end, -1))
