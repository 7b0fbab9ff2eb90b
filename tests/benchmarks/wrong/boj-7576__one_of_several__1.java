import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int M = Integer.parseInt(st.nextToken()), N = Integer.parseInt(st.nextToken());
        int[][] box = new int[N][M];
        Queue<int[]> q = new ArrayDeque<>();
        int[] start = null;
        int left = 0, days = 0;
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) {
                box[i][j] = Integer.parseInt(st.nextToken());
                if (box[i][j] == 0) left++;
                if (box[i][j] == 1) start = new int[] {i, j, 0};
            }
        }
        if (start != null) q.add(start);
        int[][] dirs = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            days = cur[2];
            for (int[] d : dirs) {
                int y = cur[0] + d[0], x = cur[1] + d[1];
                if (y < 0 || x < 0 || y >= N || x >= M || box[y][x] != 0) continue;
                box[y][x] = 1;
                left--;
                q.add(new int[] {y, x, days + 1});
            }
        }
        System.out.println(left > 0 ? -1 : days);
    }
}
