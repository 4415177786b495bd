// Grids, seeded random numbers, and the terrains that both problems' generators build on.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;
using Grids = std::vector<Grid>;  // one input: a lake, or some rooms

struct Cell {
  int row, column;
  bool operator==(Cell other) const { return row == other.row && column == other.column; }
};

inline int heightOf(const Grid& grid) { return static_cast<int>(grid.size()); }
inline int widthOf(const Grid& grid) { return grid.empty() ? 0 : static_cast<int>(grid[0].size()); }
inline bool isInside(const Grid& grid, Cell cell) {
  return cell.row >= 0 && cell.row < heightOf(grid) && cell.column >= 0 &&
         cell.column < widthOf(grid);
}

// The entry for a cell, in a grid or in any other table of rows.
template <class Table>
auto& at(Table& table, Cell cell) {
  return table[cell.row][cell.column];
}

// Up, down, left and right, in that order.
inline std::array<Cell, 4> around(Cell cell, int step = 1) {
  const auto [row, column] = cell;
  return {{{row - step, column}, {row + step, column}, {row, column - step}, {row, column + step}}};
}

// The cells that hold any of `symbols`, in reading order.
inline std::vector<Cell> findAll(const Grid& grid, const std::string& symbols) {
  std::array<bool, 256> wanted{};
  for (const unsigned char symbol : symbols) wanted[symbol] = true;
  std::vector<Cell> found;
  for (int row = 0; row < heightOf(grid); ++row)
    for (int column = 0; column < widthOf(grid); ++column)
      if (wanted[grid[row][column] & 255]) found.push_back({row, column});
  return found;
}

// Counting from 1, as people do.
inline std::string describe(Cell cell) {
  return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.column + 1);
}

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

inline Grid filled(int height, int width, char symbol) {
  Grid grid(height, std::string(width, symbol));
  return grid;
}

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
