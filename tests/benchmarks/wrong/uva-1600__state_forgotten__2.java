import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        for (int t = in.nextInt(); t > 0; t--) {
            int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
            int[][] g = new int[n][m];
            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++) g[i][j] = in.nextInt();
            boolean[][] seen = new boolean[n][m];
            Queue<int[]> q = new ArrayDeque<>();
            q.add(new int[] {0, 0, 0, 0});
            seen[0][0] = true;
            int ans = -1;
            while (!q.isEmpty()) {
                int[] s = q.poll();
                if (s[0] == n - 1 && s[1] == m - 1) { ans = s[3]; break; }
                for (int d = 0; d < 4; d++) {
                    int x = s[0] + dx[d], y = s[1] + dy[d];
                    if (x < 0 || y < 0 || x >= n || y >= m || seen[x][y]) continue;
                    int run = g[x][y] == 1 ? s[2] + 1 : 0;
                    if (run > k) continue;
                    seen[x][y] = true;
                    q.add(new int[] {x, y, run, s[3] + 1});
                }
            }
            System.out.println(ans);
        }
    }
}
