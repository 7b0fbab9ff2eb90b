from collections import deque

n, m = map(int, input().split())
s = "".join(input().strip() for _ in range(n))


def moves(p):
    r, c = divmod(p, m)
    options = (("L", p - 1, c > 0), ("R", p + 1, c < m - 1), ("U", p - m, r > 0), ("D", p + m, r < n - 1))
    return [(ch, v) for ch, v, inside in options if inside and s[v] != "#"]


danger = [10**9] * (n * m)
q = deque()
if "M" in s:
    p = s.index("M")
    danger[p] = 0
    q.append(p)
while q:
    p = q.popleft()
    for _, v in moves(p):
        if danger[v] > danger[p] + 1:
            danger[v] = danger[p] + 1
            q.append(v)
back = {s.index("A"): None}
q.append((s.index("A"), 0))
while q:
    p, t = q.popleft()
    if p // m in (0, n - 1) or p % m in (0, m - 1):
        path = []
        while back[p]:
            ch, p = back[p]
            path.append(ch)
        print("YES", t, "".join(path[::-1]), sep="\n")
        break
    for ch, v in moves(p):
        if v not in back and t + 1 < danger[v]:
            back[v] = ch, p
            q.append((v, t + 1))
else:
    print("NO")
