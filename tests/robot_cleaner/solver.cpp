// robot_cleaner.cpp's reader as a function: see ../problems.h.
#include "../problems.h"

#define main robotCleanerMain
#include "../../robot_cleaner.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

void explainRooms(Show show) {
  Reader input;
  Room room;
  while (readRoom(input, room)) {
    std::replace(room.cells.begin(), room.cells.end(), 'X', 'x');
    room.cells[room.stops.back()] = 'o';
    Grid grid(room.height);
    for (int row = 0; row < room.height; ++row)
      grid[row] = room.cells.substr(room.cellAt(row, 0), room.width);
    show(roomProblem().picture(grid));
  }
}
