// The melt days and a best route, found one cell at a time and without the solver.
#pragma once

#include "../lib/problem/grid.h"

namespace lake {

inline Distances meltDays(const Grid& grid) {
  return distancesFrom(grid, findAll(grid, ".L"), [](Cell) { return true; });
}

inline Distances swimFrom(Cell swan, int day, const Grid& grid, const Distances& days) {
  return distancesFrom(grid, {swan}, [&](Cell cell) { return at(days, cell) <= day; });
}

// Ice that blocks the swan touches water, so it is open the next day.
inline int meetingDay(Grid unseen, const Distances& days) {
  const std::vector<Cell> swans = findAll(unseen, "L");
  std::vector<Cell> today{swans[0]};
  std::vector<Cell> tomorrow;
  int day = 0;
  while (true) {
    if (today.empty()) {
      today.swap(tomorrow);
      ++day;
    }
    const Cell cell = today.back();
    today.pop_back();
    if (cell == swans[1]) return day;
    for (const Cell next : around(cell)) {
      if (!isInside(unseen, next) || at(unseen, next) == ' ') continue;
      at(unseen, next) = ' ';
      std::vector<Cell>& turn = at(days, next) <= day ? today : tomorrow;
      turn.push_back(next);
    }
  }
}

// A shortest route from the first swan to the second, over cells that are water on `day`.
inline std::vector<Cell> routeOn(int day, const Grid& grid, const Distances& days) {
  const std::vector<Cell> swans = findAll(grid, "L");
  const Distances steps = swimFrom(swans[1], day, grid, days);
  std::vector<Cell> route{swans[0]};
  while (at(steps, route.back()) > 0) {
    const int side = sideTowards(grid, steps, route.back());
    route.push_back(around(route.back())[side]);
  }
  return route;
}

}  // namespace lake
