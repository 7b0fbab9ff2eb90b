#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dist[205][205];
int main() {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    q.push({x, y});
    dist[x][y] = 0;
    while (!q.empty()) {
        x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 8; d++) {
            int a = x + dx[d], b = y + dy[d];
            if (a < 1 || b < 1 || a > n || b > m || dist[a][b] != -1) continue;
            dist[a][b] = dist[x][y] + 1;
            q.push({a, b});
        }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) printf("%-5d", dist[i][j]);
        puts("");
    }
}
