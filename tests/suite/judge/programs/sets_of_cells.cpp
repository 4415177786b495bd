// Swan Lake: the sound method of two queues, but slow, as the lake is kept in sets of cells.
#include <array>
#include <iostream>
#include <set>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;
using Cells = std::vector<Cell>;

std::array<Cell, 4> around(Cell cell) {
  const auto [row, column] = cell;
  return {{{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}};
}

// Returns the cells that melted.
Cells melt(const Cells& water, std::set<Cell>& ice) {
  Cells melted;
  for (const Cell& cell : water) {
    for (const Cell& next : around(cell)) {
      if (ice.erase(next) > 0) melted.push_back(next);
    }
  }
  return melted;
}

// Returns the ice that stopped the swan.
Cells swim(Cells swimming, const std::set<Cell>& ice, std::set<Cell>& unseen) {
  Cells blocked;
  for (std::size_t i = 0; i < swimming.size(); ++i) {
    for (const Cell& next : around(swimming[i])) {
      if (unseen.erase(next) == 0) continue;
      Cells& queue = ice.count(next) > 0 ? blocked : swimming;
      queue.push_back(next);
    }
  }
  return blocked;
}

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  std::set<Cell> ice;
  std::set<Cell> unseen;
  Cells water;
  Cells swans;
  for (int index = 0; index < rows * columns; ++index) {
    const Cell cell{index / columns, index % columns};
    char symbol = 0;
    std::cin >> symbol;
    unseen.insert(cell);
    if (symbol == 'X') ice.insert(cell);
    if (symbol != 'X') water.push_back(cell);
    if (symbol == 'L') swans.push_back(cell);
  }
  Cells blocked = swim({swans[0]}, ice, unseen);
  int day = 0;
  while (unseen.count(swans[1]) > 0) {
    water = melt(water, ice);
    blocked = swim(blocked, ice, unseen);
    ++day;
  }
  std::cout << day << '\n';
}
