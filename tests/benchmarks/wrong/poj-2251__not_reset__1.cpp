#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct pos { int l, r, c, t; };
char mz[35][35][35];
int L, R, C, dl[] = {1,-1,0,0,0,0}, dr[] = {0,0,1,-1,0,0}, dc[] = {0,0,0,0,1,-1};
queue<pos> Q;
int bfs() {
    while (!Q.empty()) {
        pos p = Q.front(); Q.pop();
        for (int i = 0; i < 6; i++) {
            pos n = {p.l + dl[i], p.r + dr[i], p.c + dc[i], p.t + 1};
            char &ch = mz[n.l][n.r][n.c];
            if (ch == 'E') return n.t;
            if (ch == '.') { ch = '#'; Q.push(n); }
        }
    }
    return -1;
}
int main() {
    while (scanf("%d%d%d", &L, &R, &C) == 3 && L) {
        memset(mz, 0, sizeof mz);
        for (int i = 1; i <= L; i++)
            for (int j = 1; j <= R; j++) {
                scanf("%s", mz[i][j] + 1);
                for (int k = 1; k <= C; k++) if (mz[i][j][k] == 'S') Q.push({i, j, k, 0});
            }
        int t = bfs();
        if (t < 0) printf("Trapped!\n");
        else printf("Escaped in %d minute(s).\n", t);
    }
}
