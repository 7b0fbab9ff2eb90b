import sys
from collections import deque


def solve(g, limit):
    start = next(p for p in g if g[p] == "@")
    seen = {(start, 0)}
    q = deque([(start, 0, 0)])
    while q:
        (r, c), keys, t = q.popleft()
        if t > limit:
            break
        if g[r, c] == "^":
            return t
        for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            ch = g.get(p, "*")
            if ch == "*" or (ch.isupper() and not keys >> (ord(ch) - 65) & 1):
                continue
            held = keys | 1 << (ord(ch) - 97) if ch.islower() else keys
            if (p, held) not in seen:
                seen.add((p, held))
                q.append((p, held, t + 1))
    return -1


words = deque(sys.stdin.read().split())
while words:
    n, m, minutes = (int(words.popleft()) for _ in range(3))
    print(solve({(i, j): v for i in range(n) for j, v in enumerate(words.popleft())}, minutes))
