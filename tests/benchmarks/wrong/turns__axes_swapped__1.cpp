#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
char g[110][110];
int turn[110][110], m, n, dx[] = {0,0,-1,1}, dy[] = {-1,1,0,0};
int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        memset(g, 0, sizeof g);
        scanf("%d%d", &m, &n);
        for (int i = 1; i <= m; i++) scanf("%s", g[i] + 1);
        int k, sx, sy, ex, ey;
        scanf("%d%d%d%d%d", &k, &sx, &sy, &ex, &ey);
        memset(turn, 0x3f, sizeof turn);
        queue<pair<int, int> > q;
        q.push(make_pair(sx, sy));
        turn[sx][sy] = -1;
        while (!q.empty()) {
            int x = q.front().first, y = q.front().second; q.pop();
            for (int i = 0; i < 4; i++)
                for (int a = x + dx[i], b = y + dy[i]; g[a][b] == '.'; a += dx[i], b += dy[i])
                    if (turn[a][b] > turn[x][y] + 1) {
                        turn[a][b] = turn[x][y] + 1;
                        q.push(make_pair(a, b));
                    }
        }
        puts(turn[ex][ey] <= k ? "yes" : "no");
    }
}
