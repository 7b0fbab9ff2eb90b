#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[105][105];
int turns[105][105];
int main() {
    int t, n, m, k, sx, sy, tx, ty;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &n, &m);
        memset(g, 0, sizeof g);
        memset(turns, 0x3f, sizeof turns);
        for (int i = 1; i <= n; i++) scanf("%s", g[i] + 1);
        scanf("%d%d%d%d%d", &k, &sx, &sy, &tx, &ty);
        queue<pair<int, int>> q;
        q.push({sx, sy});
        turns[sx][sy] = -1;
        while (!q.empty()) {
            int x = q.front().first, y = q.front().second;
            q.pop();
            for (int d = 0; d < 4; d++)
                for (int a = x + dx[d], b = y + dy[d]; g[a][b] == '.'; a += dx[d], b += dy[d])
                    if (turns[a][b] > turns[x][y] + 1) {
                        turns[a][b] = turns[x][y] + 1;
                        q.push({a, b});
                    }
        }
        puts(turns[tx][ty] <= k ? "yes" : "no");
    }
}
