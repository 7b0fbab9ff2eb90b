#include <iostream>
#include <vector>
#include <queue>
using namespace std;
struct E { int x, y, t; bool fire; };
int main() {
    int T, mx[] = {1,0,0,-1}, my[] = {0,1,-1,0};
    cin >> T;
    while (T--) {
        int n, m, ans = 0;
        cin >> n >> m;
        vector<string> v(n);
        queue<E> q;
        E joe = {};
        for (int i = 0; i < n; i++) {
            cin >> v[i];
            for (int j = 0; j < m; j++) {
                if (v[i][j] == 'J') joe = {i, j, 0, false};
                if (v[i][j] == 'F' && q.empty()) q.push({i, j, 0, true});
            }
        }
        q.push(joe);
        while (!q.empty() && !ans) {
            E e = q.front(); q.pop();
            for (int k = 0; k < 4; k++) {
                int x = e.x + mx[k], y = e.y + my[k];
                if (x < 0 || y < 0 || x >= n || y >= m) {
                    if (!e.fire) ans = e.t + 1;
                } else if (v[x][y] == '.') {
                    v[x][y] = '#';
                    q.push({x, y, e.t + 1, e.fire});
                }
            }
        }
        if (ans) cout << ans << '\n';
        else cout << "IMPOSSIBLE\n";
    }
}
