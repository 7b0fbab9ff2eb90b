#include <cstdio>
#include <queue>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[1005][1005];
struct S { int x, y, t; bool joe; };
int main() {
    int t, n, m;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &n, &m);
        int jx = 0, jy = 0, fx = -1, fy = -1, ans = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'J') jx = i, jy = j;
                if (g[i][j] == 'F') fx = i, fy = j;
            }
        }
        queue<S> q;
        if (fx >= 0) q.push({fx, fy, 0, false});
        q.push({jx, jy, 0, true});
        while (!q.empty() && !ans) {
            S s = q.front(); q.pop();
            for (int d = 0; d < 4; d++) {
                int x = s.x + dx[d], y = s.y + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m) {
                    if (s.joe) ans = s.t + 1;
                } else if (g[x][y] == '.') {
                    g[x][y] = '#';
                    q.push({x, y, s.t + 1, s.joe});
                }
            }
        }
        if (ans) printf("%d\n", ans);
        else puts("IMPOSSIBLE");
    }
}
