// The statement acted out: let the swan swim, melt one layer, and repeat. O(cells * days).
#pragma once

#include "../lib/grid.h"

namespace lake {

inline bool canMeet(Grid grid) {
  const std::vector<Cell> swans = findAll(grid, "L");
  for (std::vector<Cell> pending{swans[0]}; !pending.empty();) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (!isInside(grid, cell) || at(grid, cell) == 'X') continue;
    if (cell == swans[1]) return true;
    at(grid, cell) = 'X';  // been here
    for (const Cell next : around(cell)) pending.push_back(next);
  }
  return false;
}

inline int bruteForce(const Grid& start) {
  int day = 0;
  for (Grid grid = start; !canMeet(grid); ++day) {
    const Grid yesterday = grid;
    for (const Cell ice : findAll(yesterday, "X"))
      for (const Cell next : around(ice))
        if (isInside(grid, next) && at(yesterday, next) != 'X') at(grid, ice) = '.';
  }
  return day;
}

}  // namespace lake
