#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[205][205];
int n, m, a[205][205], b[205][205];
int bfs(char who, int dist[205][205]) {
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (g[i][j] == who) dist[i][j] = 0, q.push({i, j});
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int u = x + dx[d], v = y + dy[d];
            if (u < 0 || v < 0 || u >= n || v >= m || g[u][v] == '#' || dist[u][v] >= 0) continue;
            dist[u][v] = dist[x][y] + 1;
            q.push({u, v});
        }
    }
}
int main() {
    while (scanf("%d%d", &n, &m) == 2) {
        for (int i = 0; i < n; i++) scanf("%s", g[i]);
        memset(a, -1, sizeof a);
        memset(b, -1, sizeof b);
        bfs('Y', a);
        bfs('M', b);
        int best = 1000000;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (g[i][j] == '@' && a[i][j] >= 0 && b[i][j] >= 0 && a[i][j] + b[i][j] < best)
                    best = a[i][j] + b[i][j];
        printf("%d\n", best * 11);
    }
}
