#include <iostream>
using namespace std;
int n, m, t, sx, sy, fx, fy;
bool used[8][8];
int dx[4] = {-1,0,1,0}, dy[4] = {0,-1,0,1};
void dfs(int x, int y, int &ways) {
    if (x == fx && y == fy) { ways++; return; }
    used[x][y] = true;
    for (int i = 0; i < 4; i++) {
        int a = x + dx[i], b = y + dy[i];
        if (a >= 1 && a <= n && b >= 1 && b <= m && !used[a][b]) dfs(a, b, ways);
    }
    used[x][y] = false;
}
int main() {
    cin >> n >> m >> t >> sx >> sy >> fx >> fy;
    while (t--) {
        int x, y;
        cin >> x >> y;
        used[x][y] = true;
    }
    int ways;
    dfs(sx, sy, ways);
    cout << ways << endl;
    return 0;
}
