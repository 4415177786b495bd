// Only the swans' own water melts ice.
// Earns: wrong answer, on the input named "pond-melts-the-middle"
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

void melt(Lake& lake, Queue ice) {
  while (!ice.empty()) {
    const Cell cell = ice.front();
    ice.pop();
    lake.cells[cell.row][cell.column] = '.';
  }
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
  Seen otherSeen(lake.rows, std::vector<bool>(lake.columns));
  otherSeen[goal.row][goal.column] = true;
  Queue otherSwan;
  otherSwan.push(goal);
  for (int day = 0;; ++day) {
    swan = swim(lake, swan, seen);
    otherSwan = swim(lake, otherSwan, otherSeen);
    if (seen[goal.row][goal.column]) return day;
    // WRONG: every pond melts the ice around it, also one that no swan has reached.
    melt(lake, swan);
    melt(lake, otherSwan);
  }
}

int main() {
  const Lake lake = readLake();
  std::cout << firstMeeting(lake) << '\n';
  return 0;
}
