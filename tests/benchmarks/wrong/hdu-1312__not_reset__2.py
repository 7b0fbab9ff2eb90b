import sys

words = iter(sys.stdin.read().split())
floor = set()
for width in words:
    w, h = int(width), int(next(words))
    if w == 0:
        break
    stack = []
    for r in range(h):
        for c, ch in enumerate(next(words)):
            if ch == ".":
                floor.add((r, c))
            elif ch == "@":
                stack.append((r, c))
    seen = set(stack)
    while stack:
        r, c = stack.pop()
        for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if p in floor and p not in seen:
                seen.add(p)
                stack.append(p)
    print(len(seen))
