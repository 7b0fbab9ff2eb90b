#include <iostream>
#include <algorithm>
#include <queue>
using namespace std;
string g[1000];
int how[1000][1000], di[] = {0,1,-1,0,0}, dj[] = {0,0,0,1,-1};
int main() {
    int n, m;
    cin >> n >> m;
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) if (g[i][j] == 'A') q.push({i, j}), how[i][j] = -1;
    }
    while (!q.empty()) {
        int i = q.front().first, j = q.front().second;
        q.pop();
        if (g[i][j] == 'B') {
            string path;
            while (how[i][j] > 0) {
                int k = how[i][j];
                path += " DURL"[k];
                i -= di[k]; j -= dj[k];
            }
            reverse(path.begin(), path.end());
            cout << "YES\n" << path.size() << "\n" << path << "\n";
            return 0;
        }
        for (int k = 1; k <= 4; k++) {
            int a = i + di[k], b = j + dj[k];
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == '#' || how[a][b]) continue;
            how[a][b] = k;
            q.push({a, b});
        }
    }
    cout << "NO\n";
}
