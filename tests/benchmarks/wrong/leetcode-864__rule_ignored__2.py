import json
from collections import deque


def all_keys(rows):
    g = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row) if ch != "#"}
    total = sum(ch.islower() for ch in g.values())
    start = (next(p for p in g if g[p] == "@"), frozenset())
    dist = {start: 0}
    q = deque([start])
    while q:
        state = q.popleft()
        (r, c), keys = state
        if len(keys) == total:
            return dist[state]
        for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if p not in g or (g[p].isupper() and not keys):
                continue
            after = (p, keys | {g[p]} if g[p].islower() else keys)
            if after not in dist:
                dist[after] = dist[state] + 1
                q.append(after)
    return -1


print(all_keys(json.loads(input())))
