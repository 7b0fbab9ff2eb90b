#include <iostream>
#include <deque>
#include <vector>
#include <array>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
int main() {
    int h, w, ch, cw, dh, dw;
    cin >> h >> w >> ch >> cw >> dh >> dw;
    vector<string> s(h);
    rep(i, h) cin >> s[i];
    vector<vector<int>> dist(h, vector<int>(w, -1));
    deque<array<int, 3>> q;
    q.push_back({ch - 1, cw - 1, 0});
    while (!q.empty()) {
        auto p = q.front(); q.pop_front();
        if (dist[p[0]][p[1]] != -1) continue;
        dist[p[0]][p[1]] = p[2];
        for (int a = -2; a <= 2; a++) for (int b = -2; b <= 2; b++) {
            int y = p[0] + a, x = p[1] + b;
            if (y < 0 || x < 0 || y >= h || x >= w || s[y][x] == '#' || dist[y][x] != -1) continue;
            if (a * a + b * b == 1) q.push_back({y, x, p[2]});
            else q.push_back({y, x, p[2] + 1});
        }
    }
    cout << dist[dh - 1][dw - 1] << endl;
}
