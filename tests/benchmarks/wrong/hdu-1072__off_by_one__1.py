import sys

data = iter(map(int, sys.stdin.read().split()))


def solve():
    n, m = next(data), next(data)
    g = {(i, j): next(data) for i in range(n) for j in range(m)}
    q = [(p, 6, 0) for p in g if g[p] == 2]
    best = {}
    for (i, j), bomb, t in q:
        if bomb < 0:
            continue
        if g[i, j] == 3:
            return t
        if g[i, j] == 4:
            bomb = 6
        if (i, j) in best and best[i, j] >= bomb:
            continue
        best[i, j] = bomb
        for p in (i, j - 1), (i - 1, j), (i, j + 1), (i + 1, j):
            if g.get(p):
                q.append((p, bomb - 1, t + 1))
    return -1


for _ in range(next(data)):
    print(solve())
