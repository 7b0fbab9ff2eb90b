#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct S { int y, x, mask, d; };
char g[22][22];
bool seen[20][20][1024];
int w, h, id[22][22], dy[] = {1,0,-1,0}, dx[] = {0,1,0,-1};
int search(S s, int all) {
    memset(seen, 0, sizeof seen);
    queue<S> q;
    q.push(s);
    while (!q.empty()) {
        s = q.front(); q.pop();
        if (s.mask == all) return s.d;
        for (int i = 0; i < 4; i++) {
            int y = s.y + dy[i], x = s.x + dx[i];
            if (y < 0 || x < 0 || y >= h || x >= w || g[y][x] == 'x') continue;
            int k = s.mask | id[y][x];
            if (!seen[y][x][k]) seen[y][x][k] = true, q.push({y, x, k, s.d + 1});
        }
    }
}
int main() {
    while (scanf("%d%d", &w, &h) == 2 && w) {
        S s = {};
        int cnt = 0;
        for (int i = 0; i < h; i++) {
            scanf("%s", g[i]);
            for (int j = 0; j < w; j++) {
                id[i][j] = g[i][j] == '*' ? 1 << cnt++ : 0;
                if (g[i][j] == 'o') s.y = i, s.x = j;
            }
        }
        printf("%d\n", search(s, (1 << cnt) - 1));
    }
}
