#include <iostream>
#include <queue>
using namespace std;
struct S { int r, c, run, d; };
const int dr[] = {0,-1,0,1}, dc[] = {1,0,-1,0};
int main() {
    int T; cin >> T;
    while (T--) {
        int m, n, k, a[22][22], ans = -1;
        cin >> m >> n >> k;
        for (int i = 1; i <= m; i++) for (int j = 1; j <= n; j++) cin >> a[i][j];
        bool seen[22][22] = {};
        queue<S> q;
        q.push({1, 1, 0, 0});
        while (q.size()) {
            S s = q.front(); q.pop();
            if (seen[s.r][s.c]) continue;
            seen[s.r][s.c] = true;
            if (s.r == m && s.c == n) { ans = s.d; break; }
            for (int i = 0; i < 4; i++) {
                int r = s.r + dr[i], c = s.c + dc[i];
                if (r < 1 || c < 1 || r > m || c > n) continue;
                int run = a[r][c] ? s.run + 1 : 0;
                if (run <= k) q.push({r, c, run, s.d + 1});
            }
        }
        cout << ans << "\n";
    }
}
