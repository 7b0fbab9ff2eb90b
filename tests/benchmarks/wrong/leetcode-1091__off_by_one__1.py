import json


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1
        level, length = [(0, 0)], 0
        grid[0][0] = 1
        while level:
            following = []
            for r, c in level:
                if r == c == n - 1:
                    return length
                for i in range(max(0, r - 1), min(n, r + 2)):
                    for j in range(max(0, c - 1), min(n, c + 2)):
                        if grid[i][j] == 0:
                            grid[i][j] = 1
                            following.append((i, j))
            level = following
            length += 1
        return -1


print(Solution().shortestPathBinaryMatrix(json.loads(input())))
