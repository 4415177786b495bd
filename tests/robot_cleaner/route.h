// A best route, move by move, found without the solver.
#pragma once

#include "../lib/grid.h"

namespace rooms {

struct Leg {
  Cell dirt;
  std::string moves;  // each one of U, D, L and R
};

struct Route {
  std::vector<Leg> legs;          // in the order the dirt is cleaned
  std::vector<Cell> unreachable;  // if there are any, there are no legs
};

inline Distances movesFrom(const Grid& grid, Cell start) {
  return distancesFrom(grid, {start}, [&](Cell cell) { return at(grid, cell) != 'x'; });
}

// Indexes into `dirt`. rest[set][i] is the fewest moves that clean `set`, starting on its cell i.
inline std::vector<int> bestOrder(Cell robot, const std::vector<Cell>& dirt,
                                  const std::vector<Distances>& to) {
  const int count = static_cast<int>(dirt.size());
  std::vector<std::vector<int>> rest(1 << count, std::vector<int>(count, kFar));
  const auto bestStart = [&](Cell from, int set) {
    std::pair<int, int> best{set == 0 ? 0 : kFar, 0};  // the moves, then the dirt to go to
    for (int i = 0; i < count; ++i) best = std::min(best, {at(to[i], from) + rest[set][i], i});
    return best;
  };
  for (int set = 1; set < 1 << count; ++set)
    for (int i = 0; i < count; ++i)
      if ((set >> i & 1) != 0) rest[set][i] = bestStart(dirt[i], set ^ 1 << i).first;
  std::vector<int> order;
  for (int set = (1 << count) - 1; set != 0; set ^= 1 << order.back())
    order.push_back(bestStart(order.empty() ? robot : dirt[order.back()], set).second);
  return order;
}

inline Route bestRoute(Grid grid) {
  Cell robot = findAll(grid, "o")[0];
  const std::vector<Cell> dirt = findAll(grid, "*");
  Route route;
  std::vector<Distances> to;
  for (const Cell cell : dirt) {
    to.push_back(movesFrom(grid, cell));
    if (at(to.back(), robot) == kFar) route.unreachable.push_back(cell);
  }
  if (!route.unreachable.empty()) return route;

  std::string moves;
  for (const int goal : bestOrder(robot, dirt, to))
    while (at(to[goal], robot) > 0) {
      const int side = sideTowards(grid, to[goal], robot);
      robot = around(robot)[side];
      moves += "UDLR"[side];
      if (at(grid, robot) != '*') continue;
      at(grid, robot) = '.';  // a leg ends on any dirt it meets, even on its way elsewhere
      route.legs.push_back({robot, moves});
      moves.clear();
    }
  return route;
}

}  // namespace rooms
