#include <cstdio>
#include <queue>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
struct S { int x, y, left, steps; };
int main() {
    int t, n, m, g[10][10];
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &n, &m);
        bool vis[10][10] = {};
        queue<S> q;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                scanf("%d", &g[i][j]);
                if (g[i][j] == 2) q.push({i, j, 6, 0}), vis[i][j] = true;
            }
        int ans = -1;
        while (!q.empty()) {
            S s = q.front(); q.pop();
            if (g[s.x][s.y] == 3) { ans = s.steps; break; }
            if (s.left == 1) continue;
            for (int d = 0; d < 4; d++) {
                int x = s.x + dx[d], y = s.y + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m || !g[x][y] || vis[x][y]) continue;
                vis[x][y] = true;
                q.push({x, y, g[x][y] == 4 ? 6 : s.left - 1, s.steps + 1});
            }
        }
        printf("%d\n", ans);
    }
}
