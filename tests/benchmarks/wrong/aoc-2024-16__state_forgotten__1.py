import heapq
import sys

maze = {(r, c): ch for r, line in enumerate(sys.stdin.read().split()) for c, ch in enumerate(line)}
start = next(p for p in maze if maze[p] == "S")
heap = [(0, start, (0, 1))]
done = set()
while heap:
    score, pos, facing = heapq.heappop(heap)
    if maze[pos] == "E":
        print(score)
        break
    if pos in done:
        continue
    done.add(pos)
    a, b = facing
    for d, cost in (((a, b), 1), ((b, -a), 1001), ((-b, a), 1001), ((-a, -b), 2001)):
        nxt = (pos[0] + d[0], pos[1] + d[1])
        if maze.get(nxt, "#") != "#":
            heapq.heappush(heap, (score + cost, nxt, d))
else:
    print(-1)
