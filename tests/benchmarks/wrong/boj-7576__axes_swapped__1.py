import sys
from collections import deque

tokens = list(map(int, sys.stdin.read().split()))
n, m = tokens[:2]
box = [tokens[2 + i * m : 2 + (i + 1) * m] for i in range(n)]
dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]
q = deque((i, j) for i in range(n) for j in range(m) if box[i][j] == 1)
while q:
    x, y = q.popleft()
    for k in range(4):
        nx, ny = x + dx[k], y + dy[k]
        if 0 <= nx < n and 0 <= ny < m and box[nx][ny] == 0:
            box[nx][ny] = box[x][y] + 1
            q.append((nx, ny))
if any(0 in row for row in box):
    print(-1)
else:
    print(max(map(max, box)) - 1)
