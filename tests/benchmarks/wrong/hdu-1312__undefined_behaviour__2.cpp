#include <cstdio>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[25][25];
int w, h;
int dfs(int x, int y) {
    int total;
    g[x][y] = '#';
    for (int d = 0; d < 4; d++) {
        int a = x + dx[d], b = y + dy[d];
        if (a >= 0 && b >= 0 && a < h && b < w && g[a][b] == '.') total += dfs(a, b);
    }
    return total + 1;
}
int main() {
    while (scanf("%d%d", &w, &h) == 2 && w) {
        for (int i = 0; i < h; i++) scanf("%s", g[i]);
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
                if (g[i][j] == '@') printf("%d\n", dfs(i, j));
    }
}
