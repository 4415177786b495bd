// The statement acted out: let the swan swim, melt one layer, and repeat. O(cells * days).
#pragma once

#include "../lib/problem/grid.h"

namespace lake {

inline bool canMeet(Grid grid) {
  const std::vector<Cell> swans = findAll(grid, "L");
  std::vector<Cell> pending{swans[0]};
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (!isInside(grid, cell) || at(grid, cell) == 'X') continue;
    if (cell == swans[1]) return true;
    at(grid, cell) = 'X';  // been here
    for (const Cell next : around(cell)) pending.push_back(next);
  }
  return false;
}

inline Grid aDayAfter(const Grid& yesterday) {
  Grid today = yesterday;
  for (const Cell ice : findAll(yesterday, "X")) {
    for (const Cell next : around(ice)) {
      if (isInside(yesterday, next) && at(yesterday, next) != 'X') at(today, ice) = '.';
    }
  }
  return today;
}

inline int bruteForce(Grid grid) {
  int day = 0;
  while (!canMeet(grid)) {
    grid = aDayAfter(grid);
    ++day;
  }
  return day;
}

}  // namespace lake
