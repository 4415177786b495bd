// The benchmark's baseline: the usual fast solution, tuned. One BFS per stop on a flat padded grid,
// an early exit for unreachable dirt, then Held-Karp on a flat table. Trusts its input.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

constexpr int kFar = 1000000;

int bestOrder(const std::vector<int>& between, int dirt) {
  std::vector<int> best(dirt << dirt);
  for (int set = 1; set < 1 << dirt; ++set) {
    for (int last = 0; last < dirt; ++last) {
      if ((set >> last & 1) == 0) continue;
      const int before = set ^ 1 << last;
      int cost = before == 0 ? between[dirt * dirt + last] : kFar;
      for (int other = 0; other < dirt; ++other) {
        if ((before >> other & 1) == 0) continue;
        cost = std::min(cost, best[before * dirt + other] + between[other * dirt + last]);
      }
      best[set * dirt + last] = cost;
    }
  }
  return dirt == 0 ? 0 : *std::min_element(best.end() - dirt, best.end());
}

int fewestMoves(const std::vector<char>& room, int stride) {
  std::vector<int> stops;  // the dirty cells, then the robot
  for (const char symbol : {'*', 'o'}) {
    for (int cell = 0; cell < static_cast<int>(room.size()); ++cell) {
      if (room[cell] == symbol) stops.push_back(cell);
    }
  }
  const int dirt = static_cast<int>(stops.size()) - 1;

  std::vector<int> between(stops.size() * dirt);
  std::vector<int> moves(room.size());
  std::vector<int> queue(room.size());
  for (int from = dirt; from >= 0; --from) {
    std::fill(moves.begin(), moves.end(), kFar);
    queue[0] = stops[from];
    moves[queue[0]] = 0;
    int tail = 1;
    for (int head = 0; head < tail; ++head) {
      const int cell = queue[head];
      for (const int step : {-stride, -1, 1, stride}) {
        const int next = cell + step;
        if (room[next] == 0 || room[next] == 'x' || moves[next] != kFar) continue;
        moves[next] = moves[cell] + 1;
        queue[tail++] = next;
      }
    }
    for (int to = 0; to < dirt; ++to) {
      if (moves[stops[to]] == kFar) return -1;
      between[from * dirt + to] = moves[stops[to]];
    }
  }
  return bestOrder(between, dirt);
}

}  // namespace

int main() {
  int width = 0;
  int height = 0;
  while (std::scanf("%d %d", &width, &height) == 2 && width > 0) {
    const int stride = width + 1;
    std::vector<char> room((height + 2) * stride + 1);  // zero bytes surround the room
    for (int start = stride; start <= height * stride; start += stride) {
      if (std::scanf("%s", &room[start]) != 1) return 1;
      room[start + width] = 0;  // in case the row is one cell too long
    }
    std::printf("%d\n", fewestMoves(room, stride));
  }
}
