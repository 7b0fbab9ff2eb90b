#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
char g[105][105];
int n, m, tim[105][105], from[105][105];
int dx[] = {1,0,-1,0}, dy[] = {0,1,0,-1};
struct N { int x, y; };
void show(int x, int y) {
    if (x == 0 && y == 0) return;
    int px = x - dx[from[x][y]], py = y - dy[from[x][y]];
    show(px, py);
    int t = tim[px][py] + 1;
    printf("%ds:(%d,%d)->(%d,%d)\n", t, px, py, x, y);
    while (t < tim[x][y]) printf("%ds:FIGHT AT (%d,%d)\n", ++t, x, y);
}
int main() {
    while (scanf("%d %d", &n, &m) != EOF) {
        for (int i = 0; i < n; i++) scanf("%s", g[i]);
        memset(tim, -1, sizeof tim);
        queue<N> q;
        tim[0][0] = 0;
        q.push({0, 0});
        while (!q.empty()) {
            N u = q.front(); q.pop();
            for (int k = 0; k < 4; k++) {
                int x = u.x + dx[k], y = u.y + dy[k];
                if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == 'X' || tim[x][y] >= 0) continue;
                tim[x][y] = tim[u.x][u.y] + 1 + (g[x][y] == '.' ? 0 : g[x][y] - '0');
                from[x][y] = k;
                q.push({x, y});
            }
        }
        if (tim[n-1][m-1] < 0) puts("God please help our poor hero.");
        else {
            printf("It takes %d seconds to reach the target position, let me show you the way.\n", tim[n-1][m-1]);
            show(n - 1, m - 1);
        }
        puts("FINISH");
    }
}
