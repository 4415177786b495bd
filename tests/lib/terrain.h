// Seeded random numbers, and the terrains that both problems' generators build on.
#pragma once

#include <cstdint>

#include "grid.h"

// A 64-bit linear congruential generator with Knuth's MMIX constants. The standard distributions
// differ between libraries; this gives the same inputs everywhere. For the same reason, no call may
// draw twice among its arguments, whose order is up to the compiler.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  int below(int bound) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<int>((state_ >> 32) * bound >> 32);
  }
  int between(int low, int high) { return low + below(high - low + 1); }
  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[below(static_cast<int>(choices.size()))];
  }

 private:
  std::uint64_t state_;
};

// Each cell is `solid` with probability `share`, and otherwise '.'.
inline Grid noise(Random& random, int height, int width, char solid, double share) {
  Grid grid = filled(height, width, '.');
  for (std::string& row : grid)
    for (char& cell : row) cell = random.below(1000000) < share * 1000000 ? solid : '.';
  return grid;
}

// A depth-first maze, with passages and walls one cell wide.
inline Grid maze(Random& random, int height, int width, char solid) {
  Grid grid = filled(height, width, solid);
  grid[0][0] = '.';
  for (std::vector<Cell> trail{{0, 0}}; !trail.empty();) {
    const Cell here = trail.back();
    std::array<Cell, 4> exits{};
    int count = 0;
    for (const Cell next : around(here, 2))
      if (isInside(grid, next) && at(grid, next) == solid) exits[count++] = next;
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const Cell next = exits[random.below(count)];
    at(grid, next) = grid[(here.row + next.row) / 2][(here.column + next.column) / 2] = '.';
    trail.push_back(next);
  }
  return grid;
}

// One corridor that winds from the top left corner through every second row.
inline Grid corridor(int height, int width, char solid) {
  Grid grid = filled(height, width, '.');
  for (int row = 1; row < height; row += 2) {
    grid[row].assign(width, solid);
    grid[row][row % 4 == 1 ? width - 1 : 0] = '.';
  }
  return grid;
}

// Puts each symbol on a random cell that holds one of `onto`, while there are any.
inline void scatter(Random& random, Grid& grid, const std::string& symbols,
                    const std::string& onto) {
  std::vector<Cell> free = findAll(grid, onto);
  for (const char symbol : symbols.substr(0, free.size())) {
    std::swap(free[random.below(static_cast<int>(free.size()))], free.back());
    at(grid, free.back()) = symbol;
    free.pop_back();
  }
}
