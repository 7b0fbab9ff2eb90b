#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
const int N = 1005;
string g[N];
int from[N][N], qx[100005], qy[100005];
int main() {
    int n, m, head = 0, tail = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++)
            if (g[i][j] == 'A') qx[tail] = i, qy[tail++] = j, from[i][j] = -1;
    }
    while (head < tail) {
        int x = qx[head], y = qy[head++];
        if (g[x][y] == 'B') {
            string path;
            while (from[x][y] > 0) {
                int d = from[x][y] - 1;
                path += "DURL"[d];
                x -= dx[d], y -= dy[d];
            }
            reverse(path.begin(), path.end());
            cout << "YES\n" << path.size() << "\n" << path << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int a = x + dx[d], b = y + dy[d];
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == '#' || from[a][b]) continue;
            from[a][b] = d + 1;
            qx[tail] = a, qy[tail++] = b;
        }
    }
    cout << "NO\n";
}
