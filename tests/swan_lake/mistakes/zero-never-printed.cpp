// The answer 0 is never printed.
// Earns: wrong answer, on the input named "already-joined"
// The fault is marked WRONG. ../two_queues.cpp is the right program.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Cell {
  int row;
  int column;
};

// Up, down, left and right.
const Cell kSteps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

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

using Queue = std::queue<Cell>;
using Seen = std::vector<std::vector<bool>>;

Queue allTheWater(const Lake& lake) {
  Queue water;
  for (int row = 0; row < lake.rows; ++row) {
    for (int column = 0; column < lake.columns; ++column) {
      if (lake.cells[row][column] != 'X') water.push({row, column});  // a swan sits on water
    }
  }
  return water;
}

// Melts the ice beside this water, and returns the cells that melted.
Queue melt(Lake& lake, Queue water) {
  Queue melted;
  while (!water.empty()) {
    const Cell cell = water.front();
    water.pop();
    for (const Cell step : kSteps) {
      const Cell next = {cell.row + step.row, cell.column + step.column};
      if (!isInside(lake, next) || lake.cells[next.row][next.column] != 'X') continue;
      lake.cells[next.row][next.column] = '.';
      melted.push(next);
    }
  }
  return melted;
}

// Swims on from the cells in the queue, and returns the ice that stopped the swan.
Queue swim(const Lake& lake, Queue swimming, Seen& seen) {
  Queue blocked;
  while (!swimming.empty()) {
    const Cell cell = swimming.front();
    swimming.pop();
    for (const Cell step : kSteps) {
      const Cell next = {cell.row + step.row, cell.column + step.column};
      if (!isInside(lake, next) || seen[next.row][next.column]) continue;
      seen[next.row][next.column] = true;  // as it joins a queue, so that it joins only once
      if (lake.cells[next.row][next.column] == 'X') {
        blocked.push(next);
      } else {
        swimming.push(next);
      }
    }
  }
  return blocked;
}

int firstMeeting(Lake lake) {
  const Cell start = lake.swans[0];
  const Cell goal = lake.swans[1];
  Seen seen(lake.rows, std::vector<bool>(lake.columns));
  seen[start.row][start.column] = true;
  Queue swan;
  swan.push(start);
  Queue water = allTheWater(lake);
  swan = swim(lake, swan, seen);
  // WRONG: the swans may meet before any ice melts, so the first look must be on day 0.
  for (int day = 1;; ++day) {
    water = melt(lake, water);
    swan = swim(lake, swan, seen);
    if (seen[goal.row][goal.column]) return day;
  }
}

int main() {
  const Lake lake = readLake();
  std::cout << firstMeeting(lake) << '\n';
  return 0;
}
