#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
struct S { int x, y, t; };
int main() {
    int n, m;
    while (cin >> n >> m) {
        vector<string> g(n);
        queue<S> q;
        for (int i = 0; i < n; i++) {
            cin >> g[i];
            for (int j = 0; j < m; j++)
                if (g[i][j] == 'a') q.push({i, j, 0}), g[i][j] = '#';
        }
        int ans = -1;
        while (!q.empty() && ans < 0) {
            S s = q.front(); q.pop();
            for (int d = 0; d < 4; d++) {
                int x = s.x + dx[d], y = s.y + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == '#') continue;
                if (g[x][y] == 'r') ans = s.t + 1;
                q.push({x, y, s.t + (g[x][y] == 'x' ? 2 : 1)});
                g[x][y] = '#';
            }
        }
        if (ans < 0) cout << "Poor ANGEL has to stay in the prison all his life.\n";
        else cout << ans << "\n";
    }
}
