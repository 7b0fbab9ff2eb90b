#include <cstdio>
int w, h, b[25][25], best;
const int dx[4] = {1,0,-1,0}, dy[4] = {0,-1,0,1};
bool in(int x, int y) { return 0 <= x && x < w && 0 <= y && y < h; }
void dfs(int x, int y, int turn) {
    if (turn >= 10 || turn >= best) return;
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (!in(nx, ny) || b[ny][nx] == 1) continue;
        while (in(nx, ny) && b[ny][nx] != 1 && b[ny][nx] != 3) nx += dx[d], ny += dy[d];
        if (!in(nx, ny)) continue;
        if (b[ny][nx] == 3) { best = turn; return; }
        b[ny][nx] = 0;
        dfs(nx - dx[d], ny - dy[d], turn + 1);
        b[ny][nx] = 1;
    }
}
int main() {
    while (scanf("%d%d", &w, &h) == 2 && w) {
        int sx = 0, sy = 0;
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++) {
                scanf("%d", &b[y][x]);
                if (b[y][x] == 2) sx = x, sy = y;
            }
        best = 99;
        dfs(sx, sy, 1);
        printf("%d\n", best == 99 ? -1 : best);
    }
}
