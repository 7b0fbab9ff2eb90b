import heapq
import sys


def solve(g):
    start = next(p for p in g if g[p] == "r")
    heap = [(0, start)]
    seen = {start}
    while heap:
        t, (r, c) = heapq.heappop(heap)
        if g[r, c] == "a":
            return t
        for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if g.get(p, "#") != "#" and p not in seen:
                seen.add(p)
                heapq.heappush(heap, (t + 1 + (g[p] == "x"), p))
    return "Poor ANGEL has to stay in the prison all his life."


words = iter(sys.stdin.read().split())
for n in words:
    m = next(words)
    print(solve({(i, j): ch for i in range(int(n)) for j, ch in enumerate(next(words))}))
