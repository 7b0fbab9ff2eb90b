#include <cstdio>
#include <cstring>
int d[305][305], qx[10005], qy[10005];
int dx[] = {1,2,2,1,-1,-2,-2,-1}, dy[] = {2,1,-1,-2,-2,-1,1,2};
int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        int l, ex, ey, head = 0, tail = 1;
        scanf("%d%d%d%d%d", &l, &qx[0], &qy[0], &ex, &ey);
        memset(d, -1, sizeof d);
        d[qx[0]][qy[0]] = 0;
        while (head < tail && d[ex][ey] < 0) {
            int x = qx[head], y = qy[head++];
            for (int i = 0; i < 8; i++) {
                int a = x + dx[i], b = y + dy[i];
                if (a < 0 || b < 0 || a >= l || b >= l || d[a][b] >= 0) continue;
                d[a][b] = d[x][y] + 1;
                qx[tail] = a; qy[tail++] = b;
            }
        }
        printf("%d\n", d[ex][ey]);
    }
}
