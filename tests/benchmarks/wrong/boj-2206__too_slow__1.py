from collections import deque

N, M = map(int, input().split())
arr = [list(input().strip()) for _ in range(N)]


def bfs():
    d = [[0] * M for _ in range(N)]
    d[0][0] = 1
    q = deque([(0, 0)])
    while q:
        x, y = q.popleft()
        for a, b in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= a < N and 0 <= b < M and arr[a][b] == "0" and not d[a][b]:
                d[a][b] = d[x][y] + 1
                q.append((a, b))
    return d[-1][-1]


results = [bfs()]
for i in range(N):
    for j in range(M):
        if arr[i][j] == "1":
            arr[i][j] = "0"
            results.append(bfs())
            arr[i][j] = "1"
print(min((r for r in results if r), default=-1))
