g = [input().split() for _ in range(5)]
seen = set()


def go(r, c):
    if not (0 <= r < 5 and 0 <= c < 5) or g[r][c] == "1" or (r, c) in seen:
        return None
    if (r, c) == (4, 4):
        return [(r, c)]
    seen.add((r, c))
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        rest = go(a, b)
        if rest:
            return [(r, c), *rest]
    return None


for cell in go(0, 0):
    print(cell)
