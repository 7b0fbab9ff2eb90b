from collections import deque

n, m = map(int, input().split())
g = [input() for _ in range(n)]
flat = "".join(g)
A, B = divmod(flat.index("A"), m), divmod(flat.index("B"), m)
parent = {A: None}
todo = deque([A])
while todo:
    r, c = todo.pop()
    for name, i, j in (("U", r - 1, c), ("D", r + 1, c), ("L", r, c - 1), ("R", r, c + 1)):
        if 0 <= i < n and 0 <= j < m and g[i][j] != "#" and (i, j) not in parent:
            parent[i, j] = (name, (r, c))
            todo.append((i, j))
if B in parent:
    path = []
    while parent[B]:
        name, B = parent[B]
        path.append(name)
    print("YES")
    print(len(path))
    print("".join(reversed(path)))
else:
    print("NO")
