// Ice melts more than one layer a day: a cell that melted today already melts the next one.
// Earns: wrong answer, on even-ice
#define main textbookMain
#include "../textbook.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

int main() {
  Lake lake = readLake();
  std::vector<int> days(lake.cells.size());
  for (int day = 1; lake.cells.find('X') != std::string::npos; ++day)
    for (int cell = 0; cell < lake.rows * lake.columns; ++cell)
      lake.forEachNeighbour(cell, [&](int next) {
        if (lake.cells[cell] != 'X' || lake.cells[next] == 'X') return;
        lake.cells[cell] = '.';
        days[cell] = day;
      });
  std::cout << earliestMeeting(lake, days) << '\n';
}
