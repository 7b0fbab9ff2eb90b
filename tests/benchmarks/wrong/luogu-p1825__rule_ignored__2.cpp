#include <cctype>
#include <cstdio>
#include <queue>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[305][305];
bool vis[305][305];
int sumx[128], sumy[128];
struct S { int x, y, t; };
queue<S> q;
void add(int x, int y, int t) {
    if (!vis[x][y]) vis[x][y] = true, q.push({x, y, t});
}
int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) {
        scanf("%s", g[i] + 1);
        for (int j = 1; j <= m; j++) {
            int c = g[i][j];
            if (c == '@') add(i, j, 0);
            if (isupper(c)) sumx[c] += i, sumy[c] += j;
        }
    }
    while (!q.empty()) {
        S s = q.front(); q.pop();
        if (g[s.x][s.y] == '=') { printf("%d\n", s.t); return 0; }
        for (int d = 0; d < 4; d++) {
            int x = s.x + dx[d], y = s.y + dy[d], c = g[x][y];
            if (!c || c == '#') continue;
            add(x, y, s.t + 1);
            if (isupper(c)) add(sumx[c] - x, sumy[c] - y, s.t + 1);
        }
    }
    puts("-1");
}
