#include <iostream>
#include <queue>
using namespace std;
struct pt { int x, y, s; };
char a[305][305];
bool v[305][305];
int n, m, sumx[128], sumy[128], fx[] = {0,1,0,-1}, fy[] = {1,0,-1,0};
deque<pt> q;
int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> a[i][j];
            if (a[i][j] == '@') q.push_back({i, j, 0});
            if (isupper(a[i][j])) sumx[a[i][j]] += i, sumy[a[i][j]] += j;
        }
    while (!q.empty()) {
        pt p = q.front(); q.pop_front();
        if (a[p.x][p.y] == '=') { cout << p.s << endl; return 0; }
        if (v[p.x][p.y]) continue;
        v[p.x][p.y] = 1;
        for (int i = 0; i < 4; i++) {
            int x = p.x + fx[i], y = p.y + fy[i];
            char c = a[x][y];
            if (!c || c == '#') continue;
            if (isupper(c)) q.push_back({sumx[c] - x, sumy[c] - y, p.s + 1});
            q.push_back({x, y, p.s + 1});
        }
    }
    cout << -1 << endl;
}
