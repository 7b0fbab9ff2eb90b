#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
int n, m, from[1000][1000];
string g[1000];
vector<vector<int>> bfs(char who) {
    vector<vector<int>> dist(n, vector<int>(m, 1e9));
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (g[i][j] == who) dist[i][j] = 0, q.push({i, j});
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int a = x + dx[d], b = y + dy[d];
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == '#' || dist[a][b] < 1e9) continue;
            dist[a][b] = dist[x][y] + 1;
            from[a][b] = d;
            q.push({a, b});
        }
    }
    return dist;
}
int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> g[i];
    auto monster = bfs('M');
    auto me = bfs('A');
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (i && j && i < n - 1 && j < m - 1) continue;
            if (me[i][j] == 1e9 || me[i][j] > monster[i][j]) continue;
            string path;
            for (int x = i, y = j; g[x][y] != 'A';) {
                int d = from[x][y];
                path += "DURL"[d];
                x -= dx[d], y -= dy[d];
            }
            reverse(path.begin(), path.end());
            cout << "YES\n" << path.size() << "\n" << path << "\n";
            return 0;
        }
    cout << "NO\n";
}
