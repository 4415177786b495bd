// The rooms' rules, and what ties their generators, brute force and picture to the tools.
#include "../problems.h"
#include "brute_force.h"
#include "generator.h"
#include "picture.h"

namespace {

std::string format(const Grids& grids) {
  std::string text;
  for (const Grid& grid : grids) {
    text += std::to_string(widthOf(grid)) + " " + std::to_string(heightOf(grid)) + "\n";
    text += join(grid, "\n") + "\n";
  }
  return text + "0 0\n";
}

std::string whyInvalid(const Grid& grid) {
  if (longerSideOf(grid) > rooms::kSide) {
    return "has a side of " + std::to_string(longerSideOf(grid)) + ", and BOJ allows 20";
  }
  const int dirt = countAll(grid, '*');
  if (dirt > rooms::kDirt) return "has " + counted(dirt, "dirty cell") + ", and BOJ allows 10";
  const bool isWellFormed = isRectangleOf(grid, ".*xo") && countAll(grid, 'o') == 1;
  return isWellFormed ? "" : "is not a rectangle of cells with one robot";
}

bool isOrdinary(const Grid& grid) {
  const int dirt = countAll(grid, '*');
  return shorterSideOf(grid) > 1 && dirt >= 3 && dirt < rooms::kDirt;
}

template <int kCount>
bool hasDirt(const Grid& grid, int /*answer*/) {
  return countAll(grid, '*') == kCount;
}

// The contest's rooms have sides of 6 or more, and 3 to 9 dirty cells.
std::vector<Trait> traits() {
  return {{"a room with no dirt", hasDirt<0>},
          {"a room with one dirty cell", hasDirt<1>},
          {"a room with 10 dirty cells", hasDirt<rooms::kDirt>},
          {"a room of a single row or column",
           [](const Grid& grid, int) { return shorterSideOf(grid) == 1; }}};
}

Problem describeRooms() {
  Problem problem;
  problem.name = "robot_cleaner";
  problem.number = "4991";
  problem.gridNoun = "room";
  problem.format = format;
  problem.whyInvalid = whyInvalid;
  problem.answer = rooms::bruteForce;
  problem.picture = rooms::picture;
  problem.pieces = "o*";
  problem.removable = "*x";
  problem.isOrdinary = isOrdinary;
  problem.traits = traits();
  problem.usualCausesOfSlowness = {
      "a BFS inside every order of the dirt: run one from each stop first, and keep the distances",
      "trying every order of the dirt: a bitmask DP needs only each set and its last cell",
      "marking a cell when it leaves the queue: mark it when it joins",
      "Array.shift() or list.pop(0) as a queue: use an index or a deque",
      "not stopping at the closing 0 0"};
  problem.plainSolution = "tests/robot_cleaner/textbook.cpp";
  problem.likeContest = rooms::likeContest();
  problem.extremes = rooms::extremes();
  problem.benchmarks = rooms::benchmarks();
  return problem;
}

}  // namespace

const Problem& roomProblem() {
  static const Problem problem = describeRooms();
  return problem;
}
