#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
int f[405][405];
int dx[8] = {-2,-2,-1,-1,1,1,2,2}, dy[8] = {-1,1,-2,2,-2,2,-1,1};
int main() {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    memset(f, -1, sizeof(f));
    queue<int> row, col;
    row.push(y); col.push(x);
    f[row.front()][col.front()] = 0;
    for (; !row.empty(); row.pop(), col.pop())
        for (int i = 0; i < 8; i++) {
            int r = row.front() + dx[i], c = col.front() + dy[i];
            if (r >= 1 && r <= n && c >= 1 && c <= m && f[r][c] == -1) {
                f[r][c] = f[row.front()][col.front()] + 1;
                row.push(r); col.push(c);
            }
        }
    for (int i = 1; i <= n; i++, puts(""))
        for (int j = 1; j <= m; j++) printf("%-5d", f[i][j]);
}
