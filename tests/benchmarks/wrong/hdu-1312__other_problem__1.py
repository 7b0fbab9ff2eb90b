import sys
from collections import deque

tok = iter(sys.stdin.read().split())
while True:
    w, h = int(next(tok)), int(next(tok))
    if w == 0 and h == 0:
        break
    floor = [next(tok) for _ in range(h)]
    cells = [(r, c) for r in range(h) for c in range(w)]
    dirty = [(r, c) for r, c in cells if floor[r][c] == "*"]
    bit = {p: 1 << i for i, p in enumerate(dirty)}
    dist = {(r, c, 0): 0 for r, c in cells if floor[r][c] == "o"}
    q = deque(dist)
    ans = -1
    while q:
        r, c, mask = q.popleft()
        if mask == (1 << len(dirty)) - 1:
            ans = dist[r, c, mask]
            break
        for y, x in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
            if 0 <= y < h and 0 <= x < w and floor[y][x] != "x":
                s = (y, x, mask | bit.get((y, x), 0))
                if s not in dist:
                    dist[s] = dist[r, c, mask] + 1
                    q.append(s)
    print(ans)
