#include <stdio.h>
int w[52][52][52], d[52][52][52], q[130000][3];
int mv[6][3] = {{1,0,0},{-1,0,0},{0,1,0},{0,-1,0},{0,0,1},{0,0,-1}};
int main(void) {
    int K, A, B, C, T, i, j, k;
    scanf("%d", &K);
    while (K--) {
        int head = 0, tail = 1, r;
        scanf("%d%d%d%d", &A, &B, &C, &T);
        for (i = 0; i < A; i++) for (j = 0; j < B; j++) for (k = 0; k < C; k++) {
            scanf("%d", &w[i][j][k]);
            d[i][j][k] = -1;
        }
        d[0][0][0] = q[0][0] = q[0][1] = q[0][2] = 0;
        while (head < tail) {
            int *p = q[head++];
            for (i = 0; i < 6; i++) {
                int x = p[0] + mv[i][0], y = p[1] + mv[i][1], z = p[2] + mv[i][2];
                if (x < 0 || y < 0 || z < 0 || x >= A || y >= B || z >= C) continue;
                if (w[x][y][z] || d[x][y][z] >= 0) continue;
                d[x][y][z] = d[p[0]][p[1]][p[2]] + 1;
                q[tail][0] = x; q[tail][1] = y; q[tail++][2] = z;
            }
        }
        r = d[A-1][B-1][C-1];
        printf("%d\n", r < T ? r : -1);
    }
    return 0;
}
