// A right solution, written as people write them.
import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static int n, row, column, size = 2, meals, seconds;
    static int[][] sea;

    public static void main(String[] args) throws IOException {
        n = Integer.parseInt(in.readLine().trim());
        sea = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) {
                sea[r][c] = Integer.parseInt(line.nextToken());
                if (sea[r][c] == 9) {
                    row = r;
                    column = c;
                    sea[r][c] = 0;
                }
            }
        }
        while (eat()) {
            if (++meals == size) {
                size++;
                meals = 0;
            }
        }
        System.out.println(seconds);
    }

    static boolean eat() {
        PriorityQueue<Integer> waiting = new PriorityQueue<>();
        boolean[][] seen = new boolean[n][n];
        waiting.add(row * 20 + column);
        while (!waiting.isEmpty()) {
            int key = waiting.poll(), d = key / 400, r = key / 20 % 20, c = key % 20;
            if (seen[r][c] || sea[r][c] > size) continue;
            seen[r][c] = true;
            if (sea[r][c] > 0 && sea[r][c] < size) {
                row = r;
                column = c;
                seconds += d;
                sea[r][c] = 0;
                return true;
            }
            if (r > 0) waiting.add(key + 380);
            if (c > 0) waiting.add(key + 399);
            if (c < n - 1) waiting.add(key + 401);
            if (r < n - 1) waiting.add(key + 420);
        }
        return false;
    }
}
