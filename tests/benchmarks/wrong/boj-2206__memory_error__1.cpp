#include <cstdio>
#include <queue>
#define MAX 101
using namespace std;
char board[MAX][MAX];
int dist[MAX][MAX][2], N, M, dy[] = {0,0,1,-1}, dx[] = {1,-1,0,0};
struct Info { int y, x, w; };
int main() {
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++) scanf("%s", board[i]);
    queue<Info> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        Info c = q.front(); q.pop();
        if (c.y == N - 1 && c.x == M - 1) { printf("%d\n", dist[c.y][c.x][c.w]); return 0; }
        for (int i = 0; i < 4; i++) {
            int y = c.y + dy[i], x = c.x + dx[i];
            if (y < 0 || x < 0 || y >= N || x >= M) continue;
            int w = c.w + (board[y][x] == '1');
            if (w > 1 || dist[y][x][w]) continue;
            dist[y][x][w] = dist[c.y][c.x][c.w] + 1;
            q.push({y, x, w});
        }
    }
    puts("-1");
}
