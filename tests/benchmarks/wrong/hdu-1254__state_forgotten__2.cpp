#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
int n, m, g[9][9];
bool vis[9][9], walk[9][9];
struct S { int bx, by, x, y, pushes; };
bool ok(int x, int y) { return x >= 0 && y >= 0 && x < n && y < m && g[x][y] != 1; }
void flood(int x, int y, const S &s) {
    if (!ok(x, y) || walk[x][y] || (x == s.bx && y == s.by)) return;
    walk[x][y] = true;
    for (int d = 0; d < 4; d++) flood(x + dx[d], y + dy[d], s);
}
int bfs(S s) {
    memset(vis, 0, sizeof vis);
    queue<S> q;
    q.push(s);
    vis[s.bx][s.by] = true;
    while (!q.empty()) {
        s = q.front(); q.pop();
        if (g[s.bx][s.by] == 3) return s.pushes;
        memset(walk, 0, sizeof walk);
        flood(s.x, s.y, s);
        for (int d = 0; d < 4; d++) {
            int a = s.bx + dx[d], b = s.by + dy[d], x = s.bx - dx[d], y = s.by - dy[d];
            if (!ok(a, b) || !ok(x, y) || !walk[x][y] || vis[a][b]) continue;
            vis[a][b] = true;
            q.push({a, b, s.bx, s.by, s.pushes + 1});
        }
    }
    return -1;
}
int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &n, &m);
        S s = {};
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                scanf("%d", &g[i][j]);
                if (g[i][j] == 2) s.bx = i, s.by = j;
                if (g[i][j] == 4) s.x = i, s.y = j;
            }
        printf("%d\n", bfs(s));
    }
}
