import sys
from collections import deque

nums = map(int, sys.stdin.read().split())
for case in range(next(nums)):
    m, n, k = next(nums), next(nums), next(nums)
    area = [[next(nums) for j in range(n)] for i in range(m)]
    steps = {(0, 0, k): 0}
    q = deque(steps)
    result = -1
    while q:
        i, j, turbo = state = q.popleft()
        if (i, j) == (m - 1, n - 1):
            result = steps[state]
            break
        for a, b in (i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1):
            if a in range(m) and b in range(n):
                new = (a, b, turbo - 1 if area[a][b] else turbo)
                if new[2] >= 0 and new not in steps:
                    steps[new] = steps[state] + 1
                    q.append(new)
    print(result)
