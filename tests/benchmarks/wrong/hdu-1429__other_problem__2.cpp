#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int mv[6][3] = {{0, 0, 1}, {0, 1, 0}, {1, 0, 0}, {0, 0, -1}, {0, -1, 0}, {-1, 0, 0}};
int wall[55][55][55], dist[55][55][55];
struct P { int x, y, z; };
int main() {
    int k, A, B, C, T;
    scanf("%d", &k);
    while (k-- && scanf("%d%d%d%d", &A, &B, &C, &T) == 4) {
        for (int i = 0; i < A; i++)
            for (int j = 0; j < B; j++)
                for (int z = 0; z < C; z++) scanf("%d", &wall[i][j][z]);
        memset(dist, -1, sizeof dist);
        queue<P> q;
        q.push({0, 0, 0});
        dist[0][0][0] = 0;
        while (!q.empty()) {
            P p = q.front(); q.pop();
            for (auto &d : mv) {
                int x = p.x + d[0], y = p.y + d[1], z = p.z + d[2];
                if (x < 0 || y < 0 || z < 0 || x >= A || y >= B || z >= C) continue;
                if (wall[x][y][z] || dist[x][y][z] >= 0) continue;
                dist[x][y][z] = dist[p.x][p.y][p.z] + 1;
                q.push({x, y, z});
            }
        }
        int ans = dist[A - 1][B - 1][C - 1];
        printf("%d\n", ans <= T ? ans : -1);
    }
}
