// Diagonal contact counts.
// Earns: wrong answer, on the input named "diagonal-is-not-contact"
// The fault is marked WRONG. ../textbook.cpp is the right program.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Cell {
  int row;
  int column;
};

// WRONG: cells touch only along a side. A corner neither melts ice nor lets a swan through.
const Cell kSteps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

struct Lake {
  int rows = 0;
  int columns = 0;
  std::vector<std::string> cells;
  std::vector<Cell> swans;
};

Lake readLake() {
  Lake lake;
  std::cin >> lake.rows >> lake.columns;
  lake.cells.resize(lake.rows);
  for (int row = 0; row < lake.rows; ++row) {
    std::cin >> lake.cells[row];  // a whole word: the contest has rows that are one cell too long
    for (int column = 0; column < lake.columns; ++column) {
      if (lake.cells[row][column] == 'L') lake.swans.push_back({row, column});
    }
  }
  return lake;
}

bool isInside(const Lake& lake, Cell cell) {
  return cell.row >= 0 && cell.row < lake.rows && cell.column >= 0 && cell.column < lake.columns;
}

using Days = std::vector<std::vector<int>>;
const int kUnknown = -1;

// All the water starts in the queue, so each cell is reached from the water nearest to it.
Days meltDays(const Lake& lake) {
  Days days(lake.rows, std::vector<int>(lake.columns, kUnknown));
  std::queue<Cell> queue;
  for (int row = 0; row < lake.rows; ++row) {
    for (int column = 0; column < lake.columns; ++column) {
      if (lake.cells[row][column] == 'X') continue;  // a swan sits on water, so it counts
      days[row][column] = 0;
      queue.push({row, column});
    }
  }
  while (!queue.empty()) {
    const Cell cell = queue.front();
    queue.pop();
    for (const Cell step : kSteps) {
      const Cell next = {cell.row + step.row, cell.column + step.column};
      if (!isInside(lake, next) || days[next.row][next.column] != kUnknown) continue;
      days[next.row][next.column] = days[cell.row][cell.column] + 1;
      queue.push(next);
    }
  }
  return days;
}

// The swan can get to this cell on this day.
struct Arrival {
  int day;
  Cell cell;

  bool operator>(const Arrival& other) const { return day > other.day; }
};

int firstMeeting(const Lake& lake, const Days& days) {
  const Cell start = lake.swans[0];
  const Cell goal = lake.swans[1];
  std::vector<std::vector<bool>> seen(lake.rows, std::vector<bool>(lake.columns));
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> arrivals;  // earliest on top
  seen[start.row][start.column] = true;
  arrivals.push({0, start});
  while (true) {
    const Arrival arrival = arrivals.top();
    arrivals.pop();
    const Cell cell = arrival.cell;
    if (cell.row == goal.row && cell.column == goal.column) return arrival.day;
    for (const Cell step : kSteps) {
      const Cell next = {cell.row + step.row, cell.column + step.column};
      if (!isInside(lake, next) || seen[next.row][next.column]) continue;
      seen[next.row][next.column] = true;
      const int day = std::max(arrival.day, days[next.row][next.column]);
      arrivals.push({day, next});
    }
  }
}

int main() {
  const Lake lake = readLake();
  const Days days = meltDays(lake);
  std::cout << firstMeeting(lake, days) << '\n';
  return 0;
}
