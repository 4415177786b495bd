// Grids, and the cells in them.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;
using Grids = std::vector<Grid>;  // one input

struct Cell {
  int row;
  int column;

  bool operator==(Cell other) const { return row == other.row && column == other.column; }
};

inline int heightOf(const Grid& grid) { return static_cast<int>(grid.size()); }
inline int widthOf(const Grid& grid) { return grid.empty() ? 0 : static_cast<int>(grid[0].size()); }
inline int areaOf(const Grid& grid) { return heightOf(grid) * widthOf(grid); }
inline int shorterSideOf(const Grid& grid) { return std::min(heightOf(grid), widthOf(grid)); }
inline int longerSideOf(const Grid& grid) { return std::max(heightOf(grid), widthOf(grid)); }

inline bool isInside(const Grid& grid, Cell cell) {
  if (cell.row < 0 || cell.row >= heightOf(grid)) return false;
  return cell.column >= 0 && cell.column < widthOf(grid);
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
  for (int row = 0; row < heightOf(grid); ++row) {
    for (int column = 0; column < widthOf(grid); ++column) {
      if (wanted[grid[row][column] & 0xFF]) found.push_back({row, column});
    }
  }
  return found;
}

// Counting from 1, as people do.
inline std::string describe(Cell cell) {
  return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.column + 1);
}

inline Grid filled(int height, int width, char symbol) {
  Grid grid(height, std::string(width, symbol));
  return grid;
}

inline int countAll(const Grid& grid, char symbol) {
  long count = 0;
  for (const std::string& row : grid) count += std::count(row.begin(), row.end(), symbol);
  return int(count);
}

// True if the grid is a rectangle of these symbols, with at least one cell.
inline bool isRectangleOf(const Grid& grid, const char* symbols) {
  for (const std::string& row : grid) {
    if (row.size() != grid[0].size()) return false;
    if (row.find_first_not_of(symbols) != std::string::npos) return false;
  }
  return areaOf(grid) > 0;
}

inline Grid transposed(const Grid& grid) {
  Grid turned = filled(widthOf(grid), heightOf(grid), '.');
  for (int row = 0; row < heightOf(grid); ++row) {
    for (int column = 0; column < widthOf(grid); ++column) turned[column][row] = grid[row][column];
  }
  return turned;
}

constexpr int kFar = 1000000000;
using Distances = std::vector<std::vector<int>>;

// The fewest steps from any of `starts` to each cell, over cells that are open. kFar if none.
template <class IsOpen>
Distances distancesFrom(const Grid& grid, std::vector<Cell> starts, IsOpen isOpen) {
  Distances steps(grid.size(), std::vector<int>(widthOf(grid), kFar));
  for (const Cell cell : starts) at(steps, cell) = 0;
  std::vector<Cell> wave = std::move(starts);
  while (!wave.empty()) {
    std::vector<Cell> nextWave;
    for (const Cell cell : wave) {
      for (const Cell next : around(cell)) {
        if (!isInside(grid, next) || at(steps, next) != kFar || !isOpen(next)) continue;
        at(steps, next) = at(steps, cell) + 1;
        nextWave.push_back(next);
      }
    }
    wave = std::move(nextWave);
  }
  return steps;
}

// The side, as an index into around(), that leads a step nearer to the start.
inline int sideTowards(const Grid& grid, const Distances& steps, Cell cell) {
  for (int side = 0;; ++side) {
    const Cell next = around(cell).at(side);
    if (isInside(grid, next) && at(steps, next) < at(steps, cell)) return side;
  }
}
