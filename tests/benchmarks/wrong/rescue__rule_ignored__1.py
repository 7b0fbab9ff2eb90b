for _ in range(int(input())):
    n = int(input())
    forest = [input().strip() for _ in range(n)]
    stack = [(i, j, 0) for i in range(n) for j in range(n) if forest[i][j] == "p"]
    seen = set(stack)
    found = False
    while stack:
        i, j, bites = stack.pop()
        if forest[i][j] == "a":
            found = True
        for x, y in ((i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)):
            if 0 <= x < n and 0 <= y < n:
                s = (x, y, bites + (forest[x][y] == "d"))
                if s[2] < 2 and s not in seen:
                    seen.add(s)
                    stack.append(s)
    print("Yes" if found else "No")
