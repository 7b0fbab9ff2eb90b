#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[1005][1005];
int n, m, best = -1;
void bfs() {
    vector<vector<int>> dist(n, vector<int>(m));
    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 1;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int a = x + dx[d], b = y + dy[d];
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == '1' || dist[a][b]) continue;
            dist[a][b] = dist[x][y] + 1;
            q.push({a, b});
        }
    }
    int got = dist[n - 1][m - 1];
    if (got && (best < 0 || got < best)) best = got;
}
int main() {
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", g[i]);
    bfs();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (g[i][j] == '1') {
                g[i][j] = '0';
                bfs();
                g[i][j] = '1';
            }
    printf("%d\n", best);
}
