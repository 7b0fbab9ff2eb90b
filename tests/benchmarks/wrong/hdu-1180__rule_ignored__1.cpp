#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct node { int x, y, t; };
char g[25][25];
bool vis[25][25][2];
int n, m, dx[] = {1,-1,0,0}, dy[] = {0,0,1,-1};
bool ok(int x, int y) { return x >= 0 && y >= 0 && x < n && y < m && g[x][y] != '*'; }
int main() {
    while (scanf("%d%d", &n, &m) == 2) {
        queue<node> q;
        memset(vis, 0, sizeof vis);
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < m; j++) if (g[i][j] == 'S') q.push({i, j, 0});
        }
        int ans = -1;
        while (!q.empty()) {
            node u = q.front(); q.pop();
            if (g[u.x][u.y] == 'T') { ans = u.t; break; }
            if (vis[u.x][u.y][u.t % 2]) continue;
            vis[u.x][u.y][u.t % 2] = true;
            for (int i = 0; i < 4; i++) {
                int x = u.x + dx[i], y = u.y + dy[i];
                if (!ok(x, y)) continue;
                if (g[x][y] == '|' || g[x][y] == '-') {
                    bool vertical = (g[x][y] == '|') == (u.t % 2 == 0);
                    if (vertical != (i < 2)) continue;
                    x += dx[i]; y += dy[i];
                }
                if (ok(x, y)) q.push({x, y, u.t + 1});
            }
        }
        printf("%d\n", ans);
    }
}
