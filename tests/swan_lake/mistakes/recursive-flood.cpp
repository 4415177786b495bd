// A recursive flood fill, which overflows the stack on a wide stretch of water.
// Earns: runtime error, on worst case open
#define main textbookMain
#include "../textbook.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

void swim(Lake& lake, const std::vector<int>& days, int day, int cell, std::vector<int>& blocked) {
  if (lake.cells[cell] == '~') return;
  lake.cells[cell] = '~';
  lake.forEachNeighbour(cell, [&](int next) {
    if (days[next] <= day)
      swim(lake, days, day, next, blocked);
    else
      blocked.push_back(next);
  });
}

int main() {
  Lake lake = readLake();
  const std::vector<int> days = meltDays(lake);
  std::vector<int> blocked{static_cast<int>(lake.cells.find('L'))};
  int day = 0;
  for (;; ++day) {
    for (const int cell : std::exchange(blocked, {})) swim(lake, days, day, cell, blocked);
    if (lake.cells.find('L') == std::string::npos) break;
  }
  std::cout << day << '\n';
}
