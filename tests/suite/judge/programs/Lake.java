// A right solution, kept as an IDE keeps it: in a package, and in a class that is not Main.
package boj.gold;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Lake {
  public static void main(String[] words) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    String[] size = input.readLine().split(" ");
    int rows = Integer.parseInt(size[0]);
    int stride = Integer.parseInt(size[1]) + 1;
    StringBuilder text = new StringBuilder("#".repeat(stride));
    for (int row = 0; row < rows; ++row) text.append(input.readLine()).append('#');
    char[] cells = text.append("#".repeat(stride)).toString().toCharArray();
    int[] steps = {-stride, -1, 1, stride};

    ArrayDeque<Integer> water = new ArrayDeque<>();
    for (int cell = 0; cell < cells.length; ++cell) {
      if (cells[cell] == '.' || cells[cell] == 'L') water.add(cell);
    }
    int goal = text.lastIndexOf("L");
    boolean[] seen = new boolean[cells.length];
    ArrayDeque<Integer> swan = new ArrayDeque<>();
    swan.add(text.indexOf("L"));
    for (int day = 0; ; ++day) {
      ArrayDeque<Integer> blocked = new ArrayDeque<>();
      while (!swan.isEmpty()) {
        int cell = swan.poll();
        for (int step : steps) {
          int next = cell + step;
          if (cells[next] == '#' || seen[next]) continue;
          seen[next] = true;
          ArrayDeque<Integer> queue = cells[next] == 'X' ? blocked : swan;
          queue.add(next);
        }
      }
      if (seen[goal]) {
        System.out.println(day);
        return;
      }
      swan = blocked;
      for (int left = water.size(); left > 0; --left) {
        int cell = water.poll();
        for (int step : steps) {
          if (cells[cell + step] != 'X') continue;
          cells[cell + step] = '.';
          water.add(cell + step);
        }
      }
    }
  }
}
