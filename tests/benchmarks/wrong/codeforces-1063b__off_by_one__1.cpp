#include <cstdio>
#include <deque>
using namespace std;
struct T { int r, c, l, rt; };
char s[2005][2005];
int main() {
    int n, m, r, c, x, y, ans = 0;
    scanf("%d%d%d%d%d%d", &n, &m, &r, &c, &x, &y);
    for (int i = 1; i <= n; i++) scanf("%s", s[i] + 1);
    deque<T> q(1, T{r, c, x, y});
    while (!q.empty()) {
        T u = q.front(); q.pop_front();
        if (s[u.r][u.c] != '.') continue;
        s[u.r][u.c] = '+';
        ans++;
        q.push_front({u.r - 1, u.c, u.l, u.rt});
        q.push_front({u.r + 1, u.c, u.l, u.rt});
        if (u.l >= 0) q.push_back({u.r, u.c - 1, u.l - 1, u.rt});
        if (u.rt >= 0) q.push_back({u.r, u.c + 1, u.l, u.rt - 1});
    }
    printf("%d\n", ans);
}
