#include <iostream>
#include <cstring>
#include <queue>
using namespace std;
int n, m, g[9][9], dx[] = {0,0,1,-1}, dy[] = {1,-1,0,0};
bool can[9][9], vis[9][9];
struct St { int bx, by, px, py, cnt; };
bool ok(int x, int y) { return x >= 1 && y >= 1 && x <= n && y <= m && g[x][y] != 1; }
void walk(int x, int y, St &s) {
    if (!ok(x, y) || can[x][y] || (x == s.bx && y == s.by)) return;
    can[x][y] = true;
    for (int i = 0; i < 4; i++) walk(x + dx[i], y + dy[i], s);
}
int main() {
    int T; cin >> T;
    while (T--) {
        cin >> n >> m;
        St s = {};
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                cin >> g[i][j];
                if (g[i][j] == 2) s.bx = i, s.by = j;
                if (g[i][j] == 4) s.px = i, s.py = j;
            }
        memset(vis, 0, sizeof vis);
        queue<St> q; q.push(s);
        int ans = -1;
        while (!q.empty()) {
            s = q.front(); q.pop();
            if (g[s.bx][s.by] == 3) { ans = s.cnt; break; }
            memset(can, 0, sizeof can);
            walk(s.px, s.py, s);
            for (int i = 0; i < 4; i++) {
                int x = s.bx + dx[i], y = s.by + dy[i];
                if (ok(x, y) && can[s.bx - dx[i]][s.by - dy[i]] && !vis[x][y]) {
                    vis[x][y] = true;
                    q.push({x, y, s.bx, s.by, s.cnt + 1});
                }
            }
        }
        cout << ans << endl;
    }
}
