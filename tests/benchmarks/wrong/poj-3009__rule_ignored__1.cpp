#include <iostream>
#include <algorithm>
using namespace std;
int W, H, F[22][22], vr[] = {-1,1,0,0}, vc[] = {0,0,-1,1};
int solve(int r, int c, int used) {
    int res = 11;
    if (used == 10) return res;
    for (int k = 0; k < 4; k++) {
        int i = r, j = c;
        while (true) {
            int a = i + vr[k], b = j + vc[k];
            if (a < 0 || b < 0 || a >= H || b >= W) break;
            if (F[a][b] == 3) return used + 1;
            if (F[a][b] == 1) {
                if (i != r || j != c) res = min(res, solve(i, j, used + 1));
                break;
            }
            i = a; j = b;
        }
    }
    return res;
}
int main() {
    while (cin >> W >> H && W) {
        int r = 0, c = 0;
        for (int i = 0; i < H; i++) for (int j = 0; j < W; j++) {
            cin >> F[i][j];
            if (F[i][j] == 2) r = i, c = j;
        }
        int res = solve(r, c, 0);
        cout << (res > 10 ? -1 : res) << endl;
    }
}
