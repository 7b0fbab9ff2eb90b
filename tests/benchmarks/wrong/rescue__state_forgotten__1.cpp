#include <iostream>
#include <cstring>
using namespace std;
char mp[35][35];
bool vis[35][35];
int n, bite;
int dir[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};
bool dfs(int x, int y) {
    if (x < 0 || y < 0 || x >= n || y >= n) return false;
    if (mp[x][y] == 'k' || vis[x][y]) return false;
    if (mp[x][y] == 'a') return true;
    vis[x][y] = true;
    if (mp[x][y] == 'd') {
        if (bite == 1) return false;
        bite++;
    }
    for (int i = 0; i < 4; i++)
        if (dfs(x + dir[i][0], y + dir[i][1])) return true;
    return false;
}
int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        int sx = -1, sy = -1;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                cin >> mp[i][j];
                if (mp[i][j] == 'p') sx = i, sy = j;
            }
        memset(vis, 0, sizeof vis);
        bite = 0;
        cout << (dfs(sx, sy) ? "Yes" : "No") << endl;
    }
}
