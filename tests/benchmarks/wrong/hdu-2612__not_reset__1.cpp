#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
char c[205][205];
int n, m, dis[2][205][205], to[4][2] = {{0,-1},{-1,0},{0,1},{1,0}};
bool vis[205][205];
struct node { int x, y, s; };
void bfs(int who, int x, int y) {
    memset(vis, 0, sizeof vis);
    queue<node> q;
    q.push({x, y, 0});
    vis[x][y] = 1;
    while (q.size()) {
        node u = q.front(); q.pop();
        dis[who][u.x][u.y] = u.s;
        for (auto &t : to) {
            int a = u.x + t[0], b = u.y + t[1];
            if (a < 0 || b < 0 || a >= n || b >= m || vis[a][b] || c[a][b] == '#') continue;
            vis[a][b] = 1;
            q.push({a, b, u.s + 1});
        }
    }
}
int main() {
    while (~scanf("%d%d", &n, &m)) {
        for (int i = 0; i < n; i++) scanf("%s", c[i]);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (c[i][j] == 'Y' || c[i][j] == 'M') bfs(c[i][j] == 'M', i, j);
        int ans = 1e8;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (c[i][j] == '@' && dis[0][i][j] && dis[1][i][j])
                    ans = min(ans, dis[0][i][j] + dis[1][i][j]);
        printf("%d\n", ans * 11);
    }
}
