// Cleaning Robot: a sound bitmask DP, but slow, as each pair of stops has a BFS over a set of
// cells.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <set>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;
using Table = std::vector<std::vector<int>>;
constexpr int kNever = 1000000;

std::array<Cell, 4> around(Cell cell) {
  const auto [row, column] = cell;
  return {{{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}};
}

int movesBetween(Cell start, Cell goal, std::set<Cell> unseen) {
  std::queue<std::pair<Cell, int>> queue;
  queue.emplace(start, 0);
  while (!queue.empty()) {
    const auto [cell, moves] = queue.front();
    queue.pop();
    if (cell == goal) return moves;
    for (const Cell& next : around(cell)) {
      if (unseen.erase(next) > 0) queue.emplace(next, moves + 1);
    }
  }
  return kNever;
}

// The robot is the first stop.
int fewestMoves(const std::vector<Cell>& stops, const std::set<Cell>& floor) {
  const int count = int(stops.size());
  Table between(count);
  for (int from = 0; from < count; ++from) {
    for (const Cell& to : stops) between[from].push_back(movesBetween(stops[from], to, floor));
  }
  Table cost(1 << count, std::vector<int>(count, kNever));
  cost[1][0] = 0;
  for (int set = 1; set < 1 << count; ++set) {
    for (int last = 0; last < count; ++last) {
      for (int next = 0; next < count; ++next) {
        int& best = cost[set | 1 << next][next];
        best = std::min(best, cost[set][last] + between[last][next]);
      }
    }
  }
  const int fewest = *std::min_element(cost.back().begin(), cost.back().end());
  return fewest < kNever ? fewest : -1;
}

int main() {
  int width = 0;
  int height = 0;
  while (std::cin >> width >> height && width > 0) {
    std::set<Cell> floor;
    std::vector<Cell> stops(1);
    for (int index = 0; index < width * height; ++index) {
      const Cell cell{index / width, index % width};
      char symbol = 0;
      std::cin >> symbol;
      if (symbol != 'x') floor.insert(cell);
      if (symbol == 'o') stops[0] = cell;
      if (symbol == '*') stops.push_back(cell);
    }
    std::cout << fewestMoves(stops, floor) << '\n';
  }
}
