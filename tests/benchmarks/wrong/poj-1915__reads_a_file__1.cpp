#include <cstdio>
#include <vector>
#include <queue>
using namespace std;
int jump[8][2] = {{-2,1},{-1,2},{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,-1}};
int main() {
    freopen("in.txt", "r", stdin);
    int cases = 0, l, a, b, c, d;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d %d %d %d", &l, &a, &b, &c, &d);
        vector<int> moves(l * l, -1);
        queue<int> q;
        moves[a * l + b] = 0;
        for (q.push(a * l + b); !q.empty(); q.pop())
            for (int i = 0; i < 8; i++) {
                int x = q.front() / l + jump[i][0], y = q.front() % l + jump[i][1];
                if (x < 0 || y < 0 || x >= l || y >= l || moves[x * l + y] != -1) continue;
                moves[x * l + y] = moves[q.front()] + 1;
                q.push(x * l + y);
            }
        printf("%d\n", moves[c * l + d]);
    }
    return 0;
}
