#include <iostream>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
int n, m, t, sx, sy, fx, fy, ways;
bool wall[8][8], used[8][8];
void dfs(int x, int y) {
    if (x == fx && y == fy) { ways++; return; }
    if (x < 1 || y < 1 || x > n || y > m || wall[x][y] || used[x][y]) return;
    used[x][y] = true;
    for (int d = 0; d < 4; d++) dfs(x + dx[d], y + dy[d]);
    used[x][y] = false;
}
int main() {
    cin >> n >> m >> t >> sx >> sy >> fx >> fy;
    while (t--) {
        int x, y;
        cin >> x >> y;
        wall[x][y] = true;
    }
    dfs(sx, sy);
    cout << ways << endl;
}
