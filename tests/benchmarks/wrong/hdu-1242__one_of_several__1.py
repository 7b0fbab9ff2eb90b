import sys
from heapq import heappop, heappush

words = iter(sys.stdin.read().split())
for first in words:
    n, m = int(first), int(next(words))
    prison = [list(next(words)) for _ in range(n)]
    pq = []
    for i in range(n):
        for j in range(m):
            if prison[i][j] == "r":
                pq = [(0, i, j)]
    while pq:
        t, i, j = heappop(pq)
        if prison[i][j] == "a":
            print(t)
            break
        if prison[i][j] == "#":
            continue
        prison[i][j] = "#"
        for a, b in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]:
            if 0 <= a < n and 0 <= b < m and prison[a][b] != "#":
                heappush(pq, (t + 1 + (prison[a][b] == "x"), a, b))
    else:
        print("Poor ANGEL has to stay in the prison all his life.")
