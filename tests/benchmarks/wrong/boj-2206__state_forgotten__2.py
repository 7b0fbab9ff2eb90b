from collections import deque

n, m = map(int, input().split())
g = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
q = deque([(0, 0, 0)])
while q:
    r, c, used = q.popleft()
    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= a < n and 0 <= b < m and not dist[a][b]:
            k = used + int(g[a][b])
            if k <= 1:
                dist[a][b] = dist[r][c] + 1
                q.append((a, b, k))
print(dist[-1][-1] or -1)
