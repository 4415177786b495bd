// Cleaning Robot, written plainly: a BFS from each stop gives the distances, then a bitmask DP
// picks the order. O(cells * n + 2^n * n^2) for n dirty cells. Trusts its input.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

constexpr int kFar = 1000000;

struct Room {
  int width = 0, height = 0;
  std::string cells;       // row after row
  std::vector<int> stops;  // the dirty cells, then the robot
};

bool readRoom(Room& room) {
  if (!(std::cin >> room.width >> room.height) || room.width == 0) return false;
  const int size = room.width * room.height;
  room.cells.clear();
  std::string row;
  for (int i = 0; i < room.height && std::cin >> row; ++i) room.cells += row.substr(0, room.width);
  room.stops.clear();
  for (const char symbol : {'*', 'o'})
    for (int cell = 0; cell < size; ++cell)
      if (room.cells[cell] == symbol) room.stops.push_back(cell);
  return true;
}

// The fewest moves from `start` to every cell.
std::vector<int> distancesFrom(const Room& room, int start) {
  std::vector<int> moves(room.cells.size(), kFar);
  std::queue<int> queue({start});
  for (moves[start] = 0; !queue.empty(); queue.pop()) {
    const int cell = queue.front(), row = cell / room.width, column = cell % room.width;
    const auto visit = [&](int next) {
      if (room.cells[next] == 'x' || moves[next] != kFar) return;
      moves[next] = moves[cell] + 1;
      queue.push(next);
    };
    if (row > 0) visit(cell - room.width);
    if (row + 1 < room.height) visit(cell + room.width);
    if (column > 0) visit(cell - 1);
    if (column + 1 < room.width) visit(cell + 1);
  }
  return moves;
}

// best[set][last] is the fewest moves that clean `set` and end on stop `last`.
int fewestMoves(const Room& room) {
  const int dirt = static_cast<int>(room.stops.size()) - 1, robot = dirt;
  std::vector<std::vector<int>> from, best(1 << dirt, std::vector<int>(dirt + 1, kFar));
  for (const int stop : room.stops) from.push_back(distancesFrom(room, stop));
  best[0][robot] = 0;
  for (int set = 0; set < 1 << dirt; ++set)
    for (int last = 0; last <= dirt; ++last)
      for (int next = 0; next < dirt; ++next) {
        if ((set >> next & 1) != 0) continue;  // already clean
        int& cost = best[set | 1 << next][next];
        cost = std::min(cost, best[set][last] + from[last][room.stops[next]]);
      }
  int fewest = kFar;
  for (int end = 0; end <= dirt; ++end) fewest = std::min(fewest, best.back()[end]);
  return fewest < kFar ? fewest : -1;
}

int main() {
  for (Room room; readRoom(room);) std::cout << fewestMoves(room) << '\n';
  return 0;
}
