#include <iostream>
#include <iomanip>
#include <queue>
using namespace std;
const int N = 210;
int step[N][N], n, m, sx, sy;
int main() {
    cin >> n >> m >> sx >> sy;
    queue<pair<int, int>> q;
    q.push({sx, sy});
    step[sx][sy] = 1;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int a = -2; a <= 2; a++)
            for (int b = -2; b <= 2; b++) {
                if (a * a + b * b != 5) continue;
                int u = x + a, v = y + b;
                if (u < 1 || v < 1 || u > n || v > m || step[u][v]) continue;
                step[u][v] = step[x][y] + 1;
                q.push({u, v});
            }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) cout << left << setw(5) << step[i][j] - 1;
        cout << '\n';
    }
}
