import java.io.*;
import java.util.*;

class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        for (int t = next(); t > 0; t--) {
            int n = next(), m = next();
            int[][] a = new int[n][m];
            for (int[] row : a) for (int j = 0; j < m; j++) row[j] = next();
            boolean[][] seen = new boolean[n][m];
            Queue<int[]> q = new LinkedList<>();
            q.add(new int[] {0, 0, a[0][0]});
            seen[0][0] = true;
            while (!q.isEmpty()) {
                int[] p = q.poll();
                if (p[0] == n - 1 && p[1] == m - 1) {
                    System.out.println(p[2]);
                    break;
                }
                for (int k = 0; k < 4; k++) {
                    int r = p[0] + dr[k], c = p[1] + dc[k];
                    if (r < 0 || c < 0 || r >= n || c >= m || seen[r][c]) continue;
                    seen[r][c] = true;
                    q.add(new int[] {r, c, p[2] + a[r][c]});
                }
            }
        }
    }
}
