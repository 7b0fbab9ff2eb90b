from collections import deque

n, m, x, y = map(int, input().split())
dist = {(x, y): 0}
q = deque(dist)
while q:
    x, y = q.popleft()
    for dx, dy in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
        a, b = x + dx, y + dy
        if 1 <= a <= m and 1 <= b <= n and (a, b) not in dist:
            dist[a, b] = dist[x, y] + 1
            q.append((a, b))
for y in range(1, n + 1):
    print("".join(f"{dist.get((x, y), -1):<5}" for x in range(1, m + 1)))
