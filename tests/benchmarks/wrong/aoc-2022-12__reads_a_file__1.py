with open("input.txt") as f:
    hill = f.read().split()


def level(r, c):
    return ord({"S": "a", "E": "z"}.get(hill[r][c], hill[r][c]))


H, W = len(hill), len(hill[0])
todo = [(r, c, 0) for r in range(H) for c in range(W) if hill[r][c] == "E"]
seen = set()
for r, c, n in todo:
    if hill[r][c] == "S":
        print(n)
        break
    for i, j in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if 0 <= i < H and 0 <= j < W and (i, j) not in seen and level(r, c) <= level(i, j) + 1:
            seen.add((i, j))
            todo.append((i, j, n + 1))
else:
    print(-1)
