// A best route, move by move, found without the solver.
#pragma once

#include "../lib/problem/grid.h"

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

// The dirt, as indexes into `dirt`. to[i] has the moves from any cell to dirt i.
inline std::vector<int> bestOrder(Cell robot, const std::vector<Cell>& dirt,
                                  const std::vector<Distances>& to) {
  struct Start {
    int moves;
    int dirt;
  };
  const int count = static_cast<int>(dirt.size());
  const int all = (1 << count) - 1;
  // rest[set][i] is the fewest moves that clean the set, starting on its cell i.
  std::vector<std::vector<int>> rest(all + 1, std::vector<int>(count, kFar));
  const auto bestStart = [&](Cell from, int set) {
    Start best{set == 0 ? 0 : kFar, 0};
    for (int i = 0; i < count; ++i) {
      const int moves = at(to[i], from) + rest[set][i];
      if (moves < best.moves) best = {moves, i};
    }
    return best;
  };
  for (int set = 1; set <= all; ++set) {
    for (int i = 0; i < count; ++i) {
      const int others = set & ~(1 << i);
      if (others != set) rest[set][i] = bestStart(dirt[i], others).moves;
    }
  }

  std::vector<int> order;
  int dirtLeft = all;
  while (dirtLeft != 0) {
    const int next = bestStart(robot, dirtLeft).dirt;
    order.push_back(next);
    robot = dirt[next];
    dirtLeft -= 1 << next;
  }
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
  for (const int goal : bestOrder(robot, dirt, to)) {
    while (at(to[goal], robot) > 0) {
      const int side = sideTowards(grid, to[goal], robot);
      robot = around(robot)[side];
      moves += "UDLR"[side];
      if (at(grid, robot) != '*') continue;
      at(grid, robot) = '.';  // a leg ends on any dirt it meets, even on its way elsewhere
      route.legs.push_back({robot, moves});
      moves.clear();
    }
  }
  return route;
}

}  // namespace rooms
