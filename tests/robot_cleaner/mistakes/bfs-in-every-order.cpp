// Every order of the dirt runs its own BFSs: right, but too slow.
// Earns: time limit, on the input named "like-the-contest-1"
// The fault is marked WRONG. ../textbook.cpp is the right program.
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

int movesInOrder(const Room& room, const std::vector<int>& order) {
  Cell here = room.stops.back();
  int total = 0;
  for (const int next : order) {
    // WRONG: 10 dirty cells have 3,628,800 orders, but there are only 11 stops to start a BFS from.
    // Run those 11 first, and keep the distances.
    const Table moves = movesFrom(room, here);
    here = room.stops[next];
    total += moves[here.row][here.column];
  }
  return total;
}

int fewestMoves(const Room& room) {
  const int dirt = static_cast<int>(room.stops.size()) - 1;
  std::vector<int> order(dirt);
  for (int i = 0; i < dirt; ++i) order[i] = i;
  int fewest = movesInOrder(room, order);
  while (std::next_permutation(order.begin(), order.end())) {
    fewest = std::min(fewest, movesInOrder(room, order));
  }
  return fewest < kNever ? fewest : -1;
}

int main() {
  Room room;
  while (readRoom(room)) std::cout << fewestMoves(room) << '\n';
  return 0;
}
