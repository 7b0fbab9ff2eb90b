#include <cstdio>
#include <queue>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
char g[2005][2005];
bool vis[2005][2005];
struct S { int x, y, l, r; };
int main() {
    int n, m, total = 0;
    S s;
    scanf("%d%d%d%d%d%d", &n, &m, &s.x, &s.y, &s.l, &s.r);
    for (int i = 1; i <= n; i++) scanf("%s", g[i] + 1);
    queue<S> q;
    q.push(s);
    vis[s.x][s.y] = true;
    while (!q.empty()) {
        s = q.front(); q.pop();
        total++;
        for (int d = 0; d < 4; d++) {
            S t = {s.x + dx[d], s.y + dy[d], s.l - (dy[d] < 0), s.r - (dy[d] > 0)};
            if (g[t.x][t.y] != '.' || vis[t.x][t.y] || t.l < 0 || t.r < 0) continue;
            vis[t.x][t.y] = true;
            q.push(t);
        }
    }
    printf("%d\n", total);
}
