// A full search again every day: right, but O(cells * days).
// Earns: time limit, on frozen-1
#define main textbookMain
#include "../textbook.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

bool canMeet(Lake lake, const std::vector<int>& days, int day) {
  std::vector<int> queue{static_cast<int>(lake.cells.find('L'))};
  lake.cells[queue[0]] = '~';
  for (std::size_t i = 0; i < queue.size(); ++i)
    lake.forEachNeighbour(queue[i], [&](int next) {
      if (lake.cells[next] == '~' || days[next] > day) return;
      lake.cells[next] = '~';
      queue.push_back(next);
    });
  return lake.cells.find('L') == std::string::npos;
}

int main() {
  const Lake lake = readLake();
  const std::vector<int> days = meltDays(lake);
  int day = 0;
  while (!canMeet(lake, days, day)) ++day;
  std::cout << day << '\n';
}
