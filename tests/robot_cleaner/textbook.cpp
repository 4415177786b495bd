// Cleaning Robot (BOJ 4991), written plainly: a BFS for the distances, a bitmask DP for the order.
//
// Idea  1. Call the dirty cells and the robot's cell stops. A BFS from each stop gives the fewest
//          moves between any two.
//       2. For each set of cleaned cells and each stop to stand on, keep only the fewest moves.
// Why   From one dirty cell to the next, a best route is a shortest path, so only the order counts.
//       Such a path may cross other dirt, which the DP does not count as cleaned. That cannot
//       change the answer. Each order is a real route over all the dirt, so none costs too little.
//       And the order in which a best route first reaches the dirty cells costs no more than it.
//       What remains to do depends on what is clean and where the robot stands, not on the order
//       that led there. So of all such orders, only the cheapest can be part of the answer.
// Cost  O(cells * n + 2^n * n^2) for n dirty cells. It trusts its input.
#include <algorithm>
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

struct Room {
  int width = 0;
  int height = 0;
  std::vector<std::string> cells;
  std::vector<Cell> stops;  // the dirty cells, then the robot
};

// False when there are no more rooms.
bool readRoom(Room& room) {
  std::cin >> room.width >> room.height;
  if (!std::cin || room.width == 0) return false;
  room.cells.assign(room.height, "");
  room.stops.clear();
  Cell robot = {0, 0};
  for (int row = 0; row < room.height; ++row) {
    std::cin >> room.cells[row];
    for (int column = 0; column < room.width; ++column) {
      if (room.cells[row][column] == '*') room.stops.push_back({row, column});
      if (room.cells[row][column] == 'o') robot = {row, column};
    }
  }
  room.stops.push_back(robot);
  return true;
}

bool isFloor(const Room& room, Cell cell) {
  if (cell.row < 0 || cell.row >= room.height) return false;
  if (cell.column < 0 || cell.column >= room.width) return false;
  return room.cells[cell.row][cell.column] != 'x';
}

using Table = std::vector<std::vector<int>>;
const int kNever = 1000000;  // more than any route, and safe to add up

// The fewest moves from `start` to every cell.
Table movesFrom(const Room& room, Cell start) {
  Table moves(room.height, std::vector<int>(room.width, kNever));
  std::queue<Cell> queue;
  moves[start.row][start.column] = 0;
  queue.push(start);
  while (!queue.empty()) {
    const Cell cell = queue.front();
    queue.pop();
    for (const Cell step : kSteps) {
      const Cell next = {cell.row + step.row, cell.column + step.column};
      if (!isFloor(room, next) || moves[next.row][next.column] != kNever) continue;
      moves[next.row][next.column] = moves[cell.row][cell.column] + 1;
      queue.push(next);
    }
  }
  return moves;
}

// distance[a][b] is the fewest moves from stop a to stop b.
Table distancesBetweenStops(const Room& room) {
  Table distance;
  for (const Cell from : room.stops) {
    const Table moves = movesFrom(room, from);
    std::vector<int> toEachStop;
    for (const Cell to : room.stops) toEachStop.push_back(moves[to.row][to.column]);
    distance.push_back(toEachStop);
  }
  return distance;
}

// A set of dirty cells is a number, in which bit i is 1 if cell i has been cleaned. A set is a
// larger number than any of its subsets, so counting upwards meets those first.
int fewestMoves(const Room& room) {
  const Table distance = distancesBetweenStops(room);
  const int dirt = static_cast<int>(room.stops.size()) - 1;
  const int robot = dirt;
  const int all = (1 << dirt) - 1;

  // best[set][last] is the fewest moves that clean the set and end on the stop `last`.
  Table best(all + 1, std::vector<int>(dirt + 1, kNever));
  best[0][robot] = 0;
  for (int set = 0; set < all; ++set) {
    for (int last = 0; last <= robot; ++last) {
      for (int next = 0; next < dirt; ++next) {
        const int larger = set | (1 << next);
        if (larger == set) continue;  // it is clean already
        const int moves = best[set][last] + distance[last][next];
        best[larger][next] = std::min(best[larger][next], moves);
      }
    }
  }

  int fewest = kNever;
  for (int last = 0; last <= robot; ++last) fewest = std::min(fewest, best[all][last]);
  return fewest < kNever ? fewest : -1;
}

int main() {
  Room room;
  while (readRoom(room)) std::cout << fewestMoves(room) << '\n';
  return 0;
}
