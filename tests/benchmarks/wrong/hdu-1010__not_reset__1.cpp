#include <cstdio>
#include <cstdlib>
char s[9][9];
int n, m, T, ex, ey, flag;
void dfs(int x, int y, int t) {
    if (flag || x < 0 || y < 0 || x >= n || y >= m || s[x][y] == 'X') return;
    if (x == ex && y == ey) { flag = t == T; return; }
    int rest = T - t - abs(x - ex) - abs(y - ey);
    if (rest < 0 || rest % 2) return;
    s[x][y] = 'X';
    dfs(x, y - 1, t + 1); dfs(x, y + 1, t + 1);
    dfs(x - 1, y, t + 1); dfs(x + 1, y, t + 1);
    s[x][y] = '.';
}
int main() {
    while (scanf("%d%d%d", &n, &m, &T) == 3 && n) {
        int sx = 0, sy = 0, room = 0;
        for (int i = 0; i < n; i++) {
            scanf("%s", s[i]);
            for (int j = 0; j < m; j++) {
                if (s[i][j] == 'S') sx = i, sy = j;
                if (s[i][j] == 'D') ex = i, ey = j;
                if (s[i][j] != 'X') room++;
            }
        }
        if (room > T) dfs(sx, sy, 0);
        puts(flag ? "YES" : "NO");
    }
}
