import sys
from collections import deque

rows = sys.stdin.read().split()
DIRS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
for y, row in enumerate(rows):
    if "S" in row:
        queue = deque([(0, row.index("S"), y, 0)])
visited = set()
scores = []
while queue:
    score, x, y, d = queue.popleft()
    if (x, y, d) in visited:
        continue
    visited.add((x, y, d))
    if rows[y][x] == "E":
        scores.append(score)
        continue
    nx, ny = x + DIRS[d][0], y + DIRS[d][1]
    if 0 <= ny < len(rows) and 0 <= nx < len(rows[0]) and rows[ny][nx] != "#":
        queue.append((score + 1, nx, ny, d))
    queue.append((score + 1000, x, y, (d + 1) % 4))
    queue.append((score + 1000, x, y, (d - 1) % 4))
print(min(scores, default=-1))
