#include <cstdio>
int maze[5][5], X[30], Y[30], pre[30], last;
int dx[4] = {0,1,0,-1}, dy[4] = {1,0,-1,0};
int bfs() {
    int tail = 1;
    pre[0] = -1;
    maze[0][0] = 1;
    for (int head = 0; head < tail; head++)
        for (int i = 0; i < 4; i++) {
            int x = X[head] + dx[i], y = Y[head] + dy[i];
            if (x < 0 || x > 4 || y < 0 || y > 4 || maze[x][y]) continue;
            maze[x][y] = 1;
            if (x == 4 && y == 4) last = tail;
            X[tail] = x; Y[tail] = y; pre[tail++] = head;
        }
}
void print(int k) {
    if (k < 0) return;
    print(pre[k]);
    printf("(%d, %d)\n", X[k], Y[k]);
}
int main() {
    for (int i = 0; i < 25; i++) scanf("%d", &maze[i / 5][i % 5]);
    bfs();
    print(last);
    return 0;
}
