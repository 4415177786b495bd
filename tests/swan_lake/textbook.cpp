// Swan Lake, written plainly: a BFS finds the day each cell melts, then a min-heap search finds the
// route whose latest melt day is earliest. O(cells * log cells). Trusts its input.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

const std::pair<int, int> kSteps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Lake {
  int rows = 0, columns = 0;
  std::string cells;  // row after row

  template <class Visit>
  void forEachNeighbour(int cell, Visit visit) const {
    for (const auto& step : kSteps) {
      const int row = cell / columns + step.first, column = cell % columns + step.second;
      if (row >= 0 && row < rows && column >= 0 && column < columns) visit(row * columns + column);
    }
  }
};

Lake readLake() {
  Lake lake;
  std::cin >> lake.rows >> lake.columns;
  std::string row;  // the contest's data has rows that are one cell too long
  for (int i = 0; i < lake.rows && std::cin >> row; ++i) lake.cells += row.substr(0, lake.columns);
  return lake;
}

// All the water starts in the queue, so each cell is reached from the water nearest to it.
std::vector<int> meltDays(const Lake& lake) {
  std::vector<int> days(lake.cells.size(), -1);
  std::queue<int> queue;
  for (int cell = 0; cell < lake.rows * lake.columns; ++cell)
    if (lake.cells[cell] != 'X') {
      days[cell] = 0;
      queue.push(cell);
    }
  for (; !queue.empty(); queue.pop())
    lake.forEachNeighbour(queue.front(), [&](int next) {
      if (days[next] >= 0) return;
      days[next] = days[queue.front()] + 1;
      queue.push(next);
    });
  return days;
}

// Cells leave the heap in order of the day the swan can reach them, so a first offer is the best.
int earliestMeeting(const Lake& lake, const std::vector<int>& days) {
  using Arrival = std::pair<int, int>;  // the day, then the cell
  const int from = static_cast<int>(lake.cells.find('L')),
            to = static_cast<int>(lake.cells.rfind('L'));
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> heap;
  std::vector<bool> seen(days.size());
  heap.emplace(0, from);
  seen[from] = true;
  while (heap.top().second != to) {
    const Arrival arrival = heap.top();
    heap.pop();
    lake.forEachNeighbour(arrival.second, [&](int next) {
      if (!seen[next]) heap.emplace(std::max(arrival.first, days[next]), next);
      seen[next] = true;
    });
  }
  return heap.top().first;
}

int main() {
  const Lake lake = readLake();
  std::cout << earliestMeeting(lake, meltDays(lake)) << '\n';
  return 0;
}
