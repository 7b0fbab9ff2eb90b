#include <cstdio>
#include <cstring>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[35][35];
bool vis[35][35];
int n, bites;
bool dfs(int x, int y) {
    if (x < 0 || y < 0 || x >= n || y >= n || vis[x][y] || g[x][y] == 'k') return false;
    if (g[x][y] == 'a') return true;
    if (g[x][y] == 'd' && ++bites >= 2) return false;
    vis[x][y] = true;
    for (int d = 0; d < 4; d++)
        if (dfs(x + dx[d], y + dy[d])) return true;
    return false;
}
int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        int sx = -1, sy = -1;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                scanf(" %c", &g[i][j]);
                if (g[i][j] == 'p') sx = i, sy = j;
            }
        memset(vis, 0, sizeof vis);
        bites = 0;
        puts(dfs(sx, sy) ? "Yes" : "No");
    }
}
