import heapq
import sys

numbers = map(int, sys.stdin.buffer.read().split())
for _ in range(next(numbers)):
    n, m = next(numbers), next(numbers)
    g = [[next(numbers) for _ in range(m)] for _ in range(n)]
    heap = [(0, 0, 0)]
    g[0][0] = -1
    while heap:
        total, r, c = heapq.heappop(heap)
        if r == n - 1 and c == m - 1:
            print(total)
            break
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= a < n and 0 <= b < m and g[a][b] >= 0:
                heapq.heappush(heap, (total + g[a][b], a, b))
                g[a][b] = -1
