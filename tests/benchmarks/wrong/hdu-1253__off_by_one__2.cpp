#include <cstdio>
#include <queue>
using namespace std;

const int mv[6][3] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
int g[52][52][52], A, B, C, T;
struct S { int x, y, z, t; };
int bfs() {
    queue<S> q;
    q.push({0, 0, 0, 0});
    g[0][0][0] = 1;
    while (!q.empty()) {
        S s = q.front(); q.pop();
        if (s.t >= T) break;
        if (s.x == A - 1 && s.y == B - 1 && s.z == C - 1) return s.t;
        for (auto &d : mv) {
            int x = s.x + d[0], y = s.y + d[1], z = s.z + d[2];
            if (x < 0 || y < 0 || z < 0 || x >= A || y >= B || z >= C || g[x][y][z]) continue;
            g[x][y][z] = 1;
            q.push({x, y, z, s.t + 1});
        }
    }
    return -1;
}
int main() {
    int k;
    scanf("%d", &k);
    while (k--) {
        scanf("%d%d%d%d", &A, &B, &C, &T);
        for (int i = 0; i < A; i++)
            for (int j = 0; j < B; j++)
                for (int z = 0; z < C; z++) scanf("%d", &g[i][j][z]);
        printf("%d\n", bfs());
    }
}
