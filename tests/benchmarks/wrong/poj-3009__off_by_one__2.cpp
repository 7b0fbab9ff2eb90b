#include <cstdio>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
int w, h, g[22][22], best;
bool in(int x, int y) { return x >= 0 && y >= 0 && x < h && y < w; }
void dfs(int x, int y, int k) {
    if (k >= best) return;
    for (int d = 0; d < 4; d++) {
        int a = x + dx[d], b = y + dy[d];
        if (!in(a, b) || g[a][b] == 1) continue;
        while (in(a, b) && g[a][b] != 1 && g[a][b] != 3) a += dx[d], b += dy[d];
        if (!in(a, b)) continue;
        if (g[a][b] == 3) { best = k; return; }
        g[a][b] = 0;
        dfs(a - dx[d], b - dy[d], k + 1);
        g[a][b] = 1;
    }
}
int main() {
    while (scanf("%d%d", &w, &h) == 2 && w) {
        int x = 0, y = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                scanf("%d", &g[i][j]);
                if (g[i][j] == 2) x = i, y = j;
            }
        best = 11;
        dfs(x, y, 1);
        printf("%d\n", best < 10 ? best : -1);
    }
}
