from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
visited = {(0, 0)}
q = deque([(0, 0, 0, 1)])
answer = -1
while q:
    y, x, broke, d = q.popleft()
    if y == n - 1 and x == m - 1:
        answer = d
        break
    for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
        if 0 <= ny < n and 0 <= nx < m:
            b = broke + int(board[ny][nx])
            if b <= 1 and (ny, nx) not in visited:
                visited.add((ny, nx))
                q.append((ny, nx, b, d + 1))
print(answer)
