#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int mv[6][3] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
char g[33][33][33];
bool vis[33][33][33];
struct S { int z, x, y, t; };
queue<S> q;
int main() {
    int L, R, C;
    while (scanf("%d%d%d", &L, &R, &C) == 3 && L) {
        memset(vis, 0, sizeof vis);
        for (int z = 0; z < L; z++)
            for (int x = 0; x < R; x++) {
                scanf("%s", g[z][x]);
                for (int y = 0; y < C; y++)
                    if (g[z][x][y] == 'S') q.push({z, x, y, 0}), vis[z][x][y] = true;
            }
        int ans = -1;
        while (!q.empty()) {
            S s = q.front(); q.pop();
            if (g[s.z][s.x][s.y] == 'E') { ans = s.t; break; }
            for (auto &d : mv) {
                int z = s.z + d[0], x = s.x + d[1], y = s.y + d[2];
                if (z < 0 || x < 0 || y < 0 || z >= L || x >= R || y >= C) continue;
                if (vis[z][x][y] || g[z][x][y] == '#') continue;
                vis[z][x][y] = true;
                q.push({z, x, y, s.t + 1});
            }
        }
        if (ans < 0) puts("Trapped!");
        else printf("Escaped in %d minute(s).\n", ans);
    }
}
