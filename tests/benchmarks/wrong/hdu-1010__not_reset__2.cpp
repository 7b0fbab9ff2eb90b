#include <cstdio>
#include <cstdlib>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[9][9];
int n, m, T, ex, ey;
bool found;
void dfs(int x, int y, int t) {
    int spare = T - t - abs(x - ex) - abs(y - ey);
    if (found || spare < 0 || spare % 2) return;
    if (x == ex && y == ey) { found = t == T; return; }
    g[x][y] = 'X';
    for (int d = 0; d < 4; d++) {
        int a = x + dx[d], b = y + dy[d];
        if (a >= 0 && b >= 0 && a < n && b < m && g[a][b] != 'X') dfs(a, b, t + 1);
    }
    g[x][y] = '.';
}
int main() {
    while (scanf("%d%d%d", &n, &m, &T) == 3 && n) {
        int sx = 0, sy = 0, cells = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'S') sx = i, sy = j;
                if (g[i][j] == 'D') ex = i, ey = j;
                cells += g[i][j] != 'X';
            }
        }
        if (cells > T) dfs(sx, sy, 0);
        puts(found ? "YES" : "NO");
    }
}
