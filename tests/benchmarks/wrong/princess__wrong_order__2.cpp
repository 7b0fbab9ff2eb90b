#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[105][105];
int n, m, dist[105][105], from[105][105];
void show(int x, int y) {
    if (!x && !y) return;
    int a = x - dx[from[x][y]], b = y - dy[from[x][y]], t = dist[a][b];
    show(a, b);
    printf("%ds:(%d,%d)->(%d,%d)\n", ++t, a, b, x, y);
    while (t < dist[x][y]) printf("%ds:FIGHT AT (%d,%d)\n", ++t, x, y);
}
int main() {
    while (scanf("%d%d", &n, &m) == 2) {
        for (int i = 0; i < n; i++) scanf("%s", g[i]);
        memset(dist, -1, sizeof dist);
        queue<pair<int, int>> q;
        q.push({0, 0});
        dist[0][0] = 0;
        while (!q.empty()) {
            int x = q.front().first, y = q.front().second;
            q.pop();
            for (int d = 0; d < 4; d++) {
                int a = x + dx[d], b = y + dy[d];
                if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == 'X' || dist[a][b] >= 0) continue;
                dist[a][b] = dist[x][y] + 1 + (g[a][b] == '.' ? 0 : g[a][b] - '0');
                from[a][b] = d;
                q.push({a, b});
            }
        }
        if (dist[n - 1][m - 1] < 0) puts("God please help our poor hero.");
        else {
            printf("It takes %d seconds to reach the target position, let me show you the way.\n", dist[n - 1][m - 1]);
            show(n - 1, m - 1);
        }
        puts("FINISH");
    }
}
