// swan_lake.cpp as functions: see ../problems.h.
#include "../problems.h"

#define main swanLakeMain
#include "../../swan_lake.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

void explainLake(Show show) {
  Reader input;
  Lake lake = readLake(input);
  if (lake.rows * lake.columns >
      4000000) {  // a route is found cell by cell: too slow and too large
    const std::string size = counted(lake.rows, "row") + ", " + counted(lake.columns, "column");
    return show("The swans meet on day " + std::to_string(firstMeeting(std::move(lake))) +
                ".\nThe lake is too large to draw (" + size + "), or to trace a route on.\n");
  }
  Grid grid = filled(lake.rows, lake.columns, 'X');
  for (int row = 0; row < lake.rows; ++row)
    for (int column = 0; column < lake.columns; ++column) {
      const Place place = lake.placeOf(row, column);
      if ((lake.water[place.tile] & place.cell) == 0) continue;
      const auto isHere = [&](Place swan) {
        return swan.tile == place.tile && swan.cell == place.cell;
      };
      grid[row][column] = isHere(lake.swans[0]) || isHere(lake.swans[1]) ? 'L' : '.';
    }
  show(lakeProblem().picture(grid));
}

int solveLake() {
  Reader input;
  return firstMeeting(readLake(input));
}
