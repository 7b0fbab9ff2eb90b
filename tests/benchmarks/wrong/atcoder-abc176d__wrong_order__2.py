from collections import deque

h, w = map(int, input().split())
sr, sc = (int(v) - 1 for v in input().split())
tr, tc = (int(v) - 1 for v in input().split())
g = [input() for _ in range(h)]
cost = [[-1] * w for _ in range(h)]
cost[sr][sc] = 0
q = deque([(sr, sc)])
while q:
    r, c = q.popleft()
    for a in range(max(0, r - 2), min(h, r + 3)):
        for b in range(max(0, c - 2), min(w, c + 3)):
            if g[a][b] == "." and cost[a][b] < 0:
                cost[a][b] = cost[r][c] + (abs(a - r) + abs(b - c) > 1)
                q.append((a, b))
print(cost[tr][tc])
