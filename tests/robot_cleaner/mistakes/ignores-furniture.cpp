// The distances ignore the furniture.
// Earns: wrong answer, on the input named "around-furniture"
// The fault is marked WRONG. ../textbook.cpp is the right program.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

struct Cell {
  int row;
  int column;
};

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

using Table = std::vector<std::vector<int>>;
const int kNever = 1000000;  // more than any route, and safe to add up

// distance[a][b] is the fewest moves from stop a to stop b.
Table distancesBetweenStops(const Room& room) {
  Table distance;
  for (const Cell from : room.stops) {
    std::vector<int> toEachStop;
    for (const Cell to : room.stops) {
      // WRONG: furniture may stand in the way. Only a BFS finds the way around it.
      const int moves = std::abs(from.row - to.row) + std::abs(from.column - to.column);
      toEachStop.push_back(moves);
    }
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
