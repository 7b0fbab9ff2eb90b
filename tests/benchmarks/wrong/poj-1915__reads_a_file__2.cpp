#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dist[305][305];
int main() {
    freopen("knight.in", "r", stdin);
    int t = 0, n, x, y, tx, ty;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d%d%d%d", &n, &x, &y, &tx, &ty);
        memset(dist, -1, sizeof dist);
        queue<pair<int, int>> q;
        q.push({x, y});
        dist[x][y] = 0;
        while (dist[tx][ty] < 0) {
            x = q.front().first, y = q.front().second;
            q.pop();
            for (int d = 0; d < 8; d++) {
                int a = x + dx[d], b = y + dy[d];
                if (a < 0 || b < 0 || a >= n || b >= n || dist[a][b] >= 0) continue;
                dist[a][b] = dist[x][y] + 1;
                q.push({a, b});
            }
        }
        printf("%d\n", dist[tx][ty]);
    }
}
