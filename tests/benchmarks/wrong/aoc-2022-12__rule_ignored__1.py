import sys
from collections import deque

lines = sys.stdin.read().split()
height = {}
for y, line in enumerate(lines):
    for x, ch in enumerate(line):
        if ch == "S":
            start, ch = (x, y), "a"
        if ch == "E":
            end = (x, y)
        height[x, y] = ord(ch)
dist = {start: 0}
frontier = deque([start])
while frontier:
    x, y = here = frontier.popleft()
    for there in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
        if there in height and there not in dist and height[there] - height[here] <= 1:
            dist[there] = dist[here] + 1
            frontier.append(there)
print(dist.get(end, -1))
