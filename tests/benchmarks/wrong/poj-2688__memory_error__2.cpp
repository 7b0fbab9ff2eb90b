#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[22][22];
int id[22][22];
bool vis[22][22][1 << 8];
struct S { int x, y, mask, t; };
int main() {
    int w, h;
    while (scanf("%d%d", &w, &h) == 2 && w) {
        memset(vis, 0, sizeof vis);
        queue<S> q;
        int k = 0, ans = -1;
        for (int i = 0; i < h; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < w; j++) {
                id[i][j] = g[i][j] == '*' ? 1 << k++ : 0;
                if (g[i][j] == 'o') q.push({i, j, 0, 0}), vis[i][j][0] = true;
            }
        }
        while (!q.empty()) {
            S s = q.front(); q.pop();
            if (s.mask == (1 << k) - 1) { ans = s.t; break; }
            for (int d = 0; d < 4; d++) {
                int x = s.x + dx[d], y = s.y + dy[d];
                if (x < 0 || y < 0 || x >= h || y >= w || g[x][y] == 'x') continue;
                int mask = s.mask | id[x][y];
                if (!vis[x][y][mask]) vis[x][y][mask] = true, q.push({x, y, mask, s.t + 1});
            }
        }
        printf("%d\n", ans);
    }
}
