from collections import deque

m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
q = deque((r, row.index(1), 0) for r, row in enumerate(box) if 1 in row)
days = 0
while q:
    r, c, days = q.popleft()
    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= a < n and 0 <= b < m and box[a][b] == 0:
            box[a][b] = 1
            q.append((a, b, days + 1))
print(-1 if any(0 in row for row in box) else days)
