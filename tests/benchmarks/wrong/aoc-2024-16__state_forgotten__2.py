import heapq
import sys

rows = sys.stdin.read().split()
g = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row) if ch != "#"}
sr, sc = next(p for p in g if g[p] == "S")
heap = [(0, sr, sc, 0)]
done = set()
answer = -1
while heap:
    score, r, c, facing = heapq.heappop(heap)
    if g[r, c] == "E":
        answer = score
        break
    if (r, c) in done:
        continue
    done.add((r, c))
    for d, (dr, dc) in enumerate(((0, 1), (1, 0), (0, -1), (-1, 0))):
        if (r + dr, c + dc) in g:
            turns = min((d - facing) % 4, (facing - d) % 4)
            heapq.heappush(heap, (score + 1 + 1000 * turns, r + dr, c + dc, d))
print(answer)
