// robot_cleaner.cpp's reader as a function: see ../adapters.h.
#include "../adapters.h"

#define main robotCleanerMain
#include "../../robot_cleaner.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

bool readRoomGrids(const TakeGrid& take, Rest rest) {
  Lines lines;
  Reader input(lines);
  Room room;
  while (readRoom(lines, input, room)) {
    std::replace(room.cells.begin(), room.cells.end(), 'X', 'x');
    std::replace(room.cells.begin(), room.cells.end(), 'O', 'o');
    Grid grid(room.height);
    for (int row = 0; row < room.height; ++row) {
      grid[row] = room.cells.substr(room.cellAt(row, 0), room.width);
    }
    take(grid);
  }
  return mayHoldGrid(textLeftIn(lines, rest));
}
