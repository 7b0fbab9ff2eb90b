#include <iostream>
using namespace std;
char maze[8][8];
int n, m, t, hx[] = {1,0,-1,0}, hy[] = {0,1,0,-1};
bool dfs(int x, int y, int s) {
    if (maze[x][y] == 'D') return s == t;
    if (s >= t) return false;
    bool found = false;
    maze[x][y] = 'X';
    for (int i = 0; i < 4 && !found; i++) {
        int a = x + hx[i], b = y + hy[i];
        if (a >= 0 && b >= 0 && a < n && b < m && maze[a][b] != 'X') found = dfs(a, b, s + 1);
    }
    maze[x][y] = '.';
    return found;
}
int main() {
    while (cin >> n >> m >> t && n) {
        int x = 0, y = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                cin >> maze[i][j];
                if (maze[i][j] == 'S') x = i, y = j;
            }
        cout << (dfs(x, y, 0) ? "YES" : "NO") << endl;
    }
}
