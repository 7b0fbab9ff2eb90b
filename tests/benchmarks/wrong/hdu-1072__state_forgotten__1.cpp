#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct P { int x, y, left, t; };
int a[10][10], book[10][10], n, m;
int nxt[4][2] = {{1,0},{-1,0},{0,1},{0,-1}};
int bfs(P s) {
    queue<P> q;
    memset(book, 0, sizeof book);
    book[s.x][s.y] = 1;
    for (q.push(s); !q.empty(); q.pop())
        for (int k = 0; k < 4; k++) {
            P p = q.front();
            p.x += nxt[k][0]; p.y += nxt[k][1]; p.left--; p.t++;
            if (p.x < 0 || p.y < 0 || p.x >= n || p.y >= m || !a[p.x][p.y] || p.left == 0) continue;
            if (a[p.x][p.y] == 3) return p.t;
            if (a[p.x][p.y] == 4) p.left = 6;
            if (!book[p.x][p.y]) {
                book[p.x][p.y] = 1;
                q.push(p);
            }
        }
    return -1;
}
int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d %d", &n, &m);
        P s = {0, 0, 6, 0};
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                scanf("%d", &a[i][j]);
                if (a[i][j] == 2) s.x = i, s.y = j;
            }
        printf("%d\n", bfs(s));
    }
}
