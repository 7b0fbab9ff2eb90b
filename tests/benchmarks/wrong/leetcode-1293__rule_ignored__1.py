import json
from collections import deque

grid = json.loads(input())
k = int(input())
rows, cols = len(grid), len(grid[0])
fewest = [[float("inf")] * cols for _ in range(rows)]
fewest[0][0] = 0
dq = deque([(0, 0, 0, 0)])
ans = -1
while dq:
    r, c, removed, d = dq.popleft()
    if r == rows - 1 and c == cols - 1:
        ans = d
        break
    for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        nr, nc = r + dr, c + dc
        if 0 <= nr < rows and 0 <= nc < cols:
            need = removed + grid[nr][nc]
            if need < fewest[nr][nc]:
                fewest[nr][nc] = need
                dq.append((nr, nc, need, d + 1))
print(ans)
