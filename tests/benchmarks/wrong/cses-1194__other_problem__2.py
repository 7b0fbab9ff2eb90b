from collections import deque

n, m = map(int, input().split())
g = [input() for _ in range(n)]
start = next((r, row.index("A")) for r, row in enumerate(g) if "A" in row)
moves = {"D": (1, 0), "U": (-1, 0), "R": (0, 1), "L": (0, -1)}
came = {start: ""}
q = deque([start])
while q:
    r, c = q.popleft()
    if g[r][c] == "B":
        path = []
        while (r, c) != start:
            path.append(came[r, c])
            dr, dc = moves[path[-1]]
            r, c = r - dr, c - dc
        print("YES", len(path), "".join(reversed(path)), sep="\n")
        break
    for name, (dr, dc) in moves.items():
        a, b = r + dr, c + dc
        if 0 <= a < n and 0 <= b < m and g[a][b] != "#" and (a, b) not in came:
            came[a, b] = name
            q.append((a, b))
else:
    print("NO")
