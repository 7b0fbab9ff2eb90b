#include <iostream>
#include <cstring>
#include <queue>
#include <tuple>
using namespace std;
int dis[1 << 10][21][21];
string s[21];
int main() {
    int n, m, t, D[] = {0, 1, 0, -1, 0};
    while (cin >> n >> m >> t) {
        memset(dis, -1, sizeof dis);
        queue<tuple<int, int, int>> q;
        for (int i = 0; i < n; i++) {
            cin >> s[i];
            for (int j = 0; j < m; j++) if (s[i][j] == '@') dis[0][i][j] = 0, q.emplace(0, i, j);
        }
        int res = -1;
        while (!q.empty()) {
            int k, x, y;
            tie(k, x, y) = q.front(); q.pop();
            if (dis[k][x][y] > t) break;
            if (s[x][y] == '^') { res = dis[k][x][y]; break; }
            for (int i = 0; i < 4; i++) {
                int a = x + D[i], b = y + D[i + 1], nk = k;
                if (a < 0 || b < 0 || a >= n || b >= m || s[a][b] == '*') continue;
                if (isupper(s[a][b]) && !(k & 1 << (s[a][b] - 'A'))) continue;
                if (islower(s[a][b])) nk |= 1 << (s[a][b] - 'a');
                if (dis[nk][a][b] < 0) dis[nk][a][b] = dis[k][x][y] + 1, q.emplace(nk, a, b);
            }
        }
        cout << res << endl;
    }
}
