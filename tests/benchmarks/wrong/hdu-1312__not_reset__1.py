def fill(y, x, seen=set()):
    if not (0 <= y < h and 0 <= x < w) or tiles[y][x] == "#" or (y, x) in seen:
        return 0
    seen.add((y, x))
    total = 1
    for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
        total += fill(y + dy, x + dx, seen)
    return total


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    tiles = [input().strip() for _ in range(h)]
    for y in range(h):
        if "@" in tiles[y]:
            print(fill(y, tiles[y].index("@")))
