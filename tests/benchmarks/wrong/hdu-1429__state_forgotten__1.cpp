#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct node { int x, y, key, step; };
char g[25][25];
bool vis[25][25];
int n, m, t, dx[] = {-1,1,0,0}, dy[] = {0,0,-1,1};
int bfs(int sx, int sy) {
    memset(vis, 0, sizeof(vis));
    queue<node> q;
    q.push({sx, sy, 0, 0});
    vis[sx][sy] = 1;
    while (!q.empty()) {
        node u = q.front(); q.pop();
        if (g[u.x][u.y] == '^') return u.step < t ? u.step : -1;
        for (int i = 0; i < 4; i++) {
            node v = {u.x + dx[i], u.y + dy[i], u.key, u.step + 1};
            if (v.x < 0 || v.x >= n || v.y < 0 || v.y >= m) continue;
            char c = g[v.x][v.y];
            if (c == '*') continue;
            if (c >= 'A' && c <= 'J' && !(v.key >> (c - 'A') & 1)) continue;
            if (c >= 'a' && c <= 'j') v.key |= 1 << (c - 'a');
            if (vis[v.x][v.y]) continue;
            vis[v.x][v.y] = 1;
            q.push(v);
        }
    }
    return -1;
}
int main() {
    while (scanf("%d%d%d", &n, &m, &t) == 3) {
        int sx = 0, sy = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < m; j++) if (g[i][j] == '@') sx = i, sy = j;
        }
        printf("%d\n", bfs(sx, sy));
    }
}
