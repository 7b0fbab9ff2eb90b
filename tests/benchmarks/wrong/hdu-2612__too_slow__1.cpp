#include <iostream>
#include <vector>
#include <queue>
using namespace std;
int n, m, ox[] = {-1,0,0,1}, oy[] = {0,-1,1,0};
string city[205];
int walk(int sx, int sy, char target) {
    vector<int> d(n * m, -1);
    queue<int> q;
    d[sx * m + sy] = 0;
    q.push(sx * m + sy);
    while (!q.empty()) {
        int u = q.front(); q.pop();
        if (city[u / m][u % m] == target) return d[u];
        for (int k = 0; k < 4; k++) {
            int x = u / m + ox[k], y = u % m + oy[k];
            if (x < 0 || y < 0 || x >= n || y >= m || city[x][y] == '#' || d[x * m + y] >= 0) continue;
            d[x * m + y] = d[u] + 1;
            q.push(x * m + y);
        }
    }
    return 1000000;
}
int main() {
    while (cin >> n >> m) {
        for (int i = 0; i < n; i++) cin >> city[i];
        int best = 1000000;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (city[i][j] == '@') best = min(best, walk(i, j, 'Y') + walk(i, j, 'M'));
        cout << best * 11 << endl;
    }
}
