// swan_lake.cpp as functions: see ../adapters.h.
#include "../adapters.h"

#define main swanLakeMain
#include "../../swan_lake.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

namespace {

Grid gridOf(const Lake& lake) {
  Grid grid = filled(lake.rows, lake.columns, 'X');
  for (int row = 0; row < lake.rows; ++row) {
    for (int column = 0; column < lake.columns; ++column) {
      if (isWaterAt({row, column}, lake)) grid[row][column] = '.';
    }
  }
  for (const Position swan : lake.swans) grid[swan.row][swan.column] = 'L';
  return grid;
}

Lake lakeOf(const Grid& grid) {
  Lake lake = frozenLake(heightOf(grid), widthOf(grid));
  for (int row = 0; row < lake.rows; ++row) addRow(lake, row, grid[row].c_str());
  return lake;
}

}  // namespace

bool readLakeGrid(const TakeGrid& take, Rest rest) {
  Lines lines;
  take(gridOf(readLake(lines)));
  return mayHoldGrid(textLeftIn(lines, rest));
}

int solveLake() {
  Lines lines;
  return firstMeeting(readLake(lines));
}

int solveLake(const Grid& grid) { return firstMeeting(lakeOf(grid)); }

Grid meltLake(const Grid& grid, int earlierDay, int laterDay) {
  Lake lake = lakeOf(grid);
  Thaw thaw{0, lake.water};
  Thaw spare{};
  meltUntil(earlierDay, thaw, spare, lake.layout);
  meltUntil(laterDay, thaw, spare, lake.layout);
  lake.water = thaw.water;
  return gridOf(lake);
}
