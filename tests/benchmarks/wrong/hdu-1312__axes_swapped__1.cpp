#include <iostream>
using namespace std;
char room[25][25];
int n, m;
int dfs(int i, int j) {
    if (i < 0 || i >= n || j < 0 || j >= m || room[i][j] == '#') return 0;
    room[i][j] = '#';
    return 1 + dfs(i - 1, j) + dfs(i + 1, j) + dfs(i, j - 1) + dfs(i, j + 1);
}
int main() {
    while (cin >> n >> m && n + m) {
        int x = 0, y = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                cin >> room[i][j];
                if (room[i][j] == '@') { x = i; y = j; }
            }
        cout << dfs(x, y) << endl;
    }
    return 0;
}
