#include <cstdio>
#include <queue>
using namespace std;
const int INF = 1e9;
char g[1005][1005];
int R, C, f[1005][1005], d[1005][1005], dr[] = {-1,1,0,0}, dc[] = {0,0,-1,1};
void bfs(char from, int t[][1005]) {
    queue<int> q;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++) {
            t[i][j] = g[i][j] == from ? 0 : INF;
            if (!t[i][j]) q.push(i * C + j);
        }
    while (!q.empty()) {
        int r = q.front() / C, c = q.front() % C; q.pop();
        for (int k = 0; k < 4; k++) {
            int x = r + dr[k], y = c + dc[k];
            if (x < 0 || y < 0 || x >= R || y >= C || g[x][y] == '#' || t[x][y] != INF) continue;
            if (from == 'J' && t[r][c] + 1 > f[x][y]) continue;
            t[x][y] = t[r][c] + 1;
            q.push(x * C + y);
        }
    }
}
int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d%d", &R, &C);
        for (int i = 0; i < R; i++) scanf("%s", g[i]);
        bfs('F', f);
        bfs('J', d);
        int ans = INF;
        for (int i = 0; i < R; i++) ans = min(ans, min(d[i][0], d[i][C-1]));
        for (int j = 0; j < C; j++) ans = min(ans, min(d[0][j], d[R-1][j]));
        if (ans == INF) puts("IMPOSSIBLE");
        else printf("%d\n", ans + 1);
    }
}
