#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[25][25];
struct S { int x, y, t; };
int main() {
    int n, m;
    while (scanf("%d%d", &n, &m) == 2) {
        memset(g, 0, sizeof g);
        bool vis[25][25][2] = {};
        queue<S> q;
        for (int i = 1; i <= n; i++) {
            scanf("%s", g[i] + 1);
            for (int j = 1; j <= m; j++)
                if (g[i][j] == 'S') q.push({i, j, 0}), vis[i][j][0] = true;
        }
        int ans = -1;
        while (!q.empty()) {
            S s = q.front(); q.pop();
            if (g[s.x][s.y] == 'T') { ans = s.t; break; }
            for (int d = 0; d < 4; d++) {
                int x = s.x + dx[d], y = s.y + dy[d], t = s.t + 1;
                if (g[x][y] == '|' || g[x][y] == '-') {
                    bool vertical = (g[x][y] == '|') == (s.t % 2 == 0);
                    if (vertical != (d < 2)) continue;
                    x += dx[d], y += dy[d];
                }
                if (!g[x][y] || g[x][y] == '*' || vis[x][y][t % 2]) continue;
                vis[x][y][t % 2] = true;
                q.push({x, y, t});
            }
        }
        printf("%d\n", ans);
    }
}
