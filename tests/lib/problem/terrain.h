// The terrains that both problems' generators build on.
#pragma once

#include "grid.h"
#include "random.h"

// Each cell is `solid` with probability `share`, and otherwise '.'.
inline Grid noise(Random& random, int height, int width, char solid, double share) {
  Grid grid = filled(height, width, '.');
  for (std::string& row : grid) {
    for (char& cell : row) {
      if (random.below(1000000) < share * 1000000) cell = solid;
    }
  }
  return grid;
}

// A depth-first maze, with passages and walls one cell wide.
inline Grid maze(Random& random, int height, int width, char solid) {
  Grid grid = filled(height, width, solid);
  grid[0][0] = '.';
  std::vector<Cell> trail{{0, 0}};
  while (!trail.empty()) {
    const Cell here = trail.back();
    std::array<Cell, 4> exits{};
    int count = 0;
    for (const Cell next : around(here, 2)) {
      if (isInside(grid, next) && at(grid, next) == solid) exits[count++] = next;
    }
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const Cell next = exits[random.below(count)];
    const Cell wall{(here.row + next.row) / 2, (here.column + next.column) / 2};
    at(grid, wall) = '.';
    at(grid, next) = '.';
    trail.push_back(next);
  }
  return grid;
}

// One corridor that winds from the top left corner through every second row.
inline Grid corridor(int height, int width, char solid) {
  Grid grid = filled(height, width, '.');
  for (int row = 1; row < height; row += 2) {
    grid[row].assign(width, solid);
    const int gap = row % 4 == 1 ? width - 1 : 0;
    grid[row][gap] = '.';
  }
  return grid;
}

// Puts each symbol on a random cell that holds one of `onto`, while there are any.
inline void scatter(Random& random, Grid& grid, const std::string& symbols,
                    const std::string& onto) {
  std::vector<Cell> free = findAll(grid, onto);
  for (const char symbol : symbols.substr(0, free.size())) {
    const int chosen = random.below(static_cast<int>(free.size()));
    std::swap(free[chosen], free.back());
    at(grid, free.back()) = symbol;
    free.pop_back();
  }
}
