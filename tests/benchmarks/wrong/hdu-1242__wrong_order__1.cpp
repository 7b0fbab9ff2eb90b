#include <cstdio>
#include <queue>
using namespace std;
struct node { int x, y, t; };
char s[205][205];
int n, m, d[4][2] = {{-1,0},{0,1},{1,0},{0,-1}};
int main() {
    while (~scanf("%d%d", &n, &m)) {
        queue<node> q;
        for (int i = 0; i < n; i++) {
            scanf("%s", s[i]);
            for (int j = 0; j < m; j++)
                if (s[i][j] == 'a') q.push({i, j, 0}), s[i][j] = '#';
        }
        int ans = -1;
        while (!q.empty() && ans < 0) {
            node c = q.front(); q.pop();
            for (int i = 0; i < 4; i++) {
                int x = c.x + d[i][0], y = c.y + d[i][1];
                if (x < 0 || y < 0 || x >= n || y >= m || s[x][y] == '#') continue;
                if (s[x][y] == 'r') ans = c.t + 1;
                q.push({x, y, c.t + (s[x][y] == 'x' ? 2 : 1)});
                s[x][y] = '#';
            }
        }
        if (ans < 0) puts("Poor ANGEL has to stay in the prison all his life.");
        else printf("%d\n", ans);
    }
}
