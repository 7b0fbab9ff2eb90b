#include <cstdio>
#include <queue>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
int g[1002][1002];
int main() {
    int n, m, green = 0, days = 0;
    scanf("%d%d", &n, &m);
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            scanf("%d", &g[i][j]);
            if (g[i][j] == 1) q.push({i, j});
            if (g[i][j] == 0) green++;
        }
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        days = g[x][y] - 1;
        for (int d = 0; d < 4; d++) {
            int a = x + dx[d], b = y + dy[d];
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b]) continue;
            g[a][b] = g[x][y] + 1;
            green--;
            q.push({a, b});
        }
    }
    printf("%d\n", green ? -1 : days);
}
