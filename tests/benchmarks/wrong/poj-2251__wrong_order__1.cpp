#include <iostream>
#include <cstring>
using namespace std;
char a[32][32][32];
int step[32][32][32], L, R, C, best;
void go(int z, int x, int y, int d) {
    if (z < 0 || x < 0 || y < 0 || z >= L || x >= R || y >= C) return;
    if (a[z][x][y] == '#' || step[z][x][y] != -1) return;
    if (a[z][x][y] == 'E') {
        if (best < 0 || d < best) best = d;
        return;
    }
    step[z][x][y] = d;
    go(z, x, y + 1, d + 1); go(z, x, y - 1, d + 1);
    go(z, x + 1, y, d + 1); go(z, x - 1, y, d + 1);
    go(z + 1, x, y, d + 1); go(z - 1, x, y, d + 1);
}
int main() {
    while (cin >> L >> R >> C && L) {
        int z = 0, x = 0, y = 0;
        for (int i = 0; i < L; i++)
            for (int j = 0; j < R; j++)
                for (int k = 0; k < C; k++) {
                    cin >> a[i][j][k];
                    if (a[i][j][k] == 'S') z = i, x = j, y = k;
                }
        memset(step, -1, sizeof step);
        best = -1;
        go(z, x, y, 0);
        if (best < 0) cout << "Trapped!\n";
        else cout << "Escaped in " << best << " minute(s).\n";
    }
}
