// The rooms' rules, and what ties their generators, brute force and picture to the tools.
#include "../problems.h"
#include "brute_force.h"
#include "generator.h"
#include "picture.h"

namespace {

constexpr const char* kEndMark = "0 0";

std::string format(const Grids& grids) {
  std::string text;
  for (const Grid& grid : grids) {
    text += std::to_string(widthOf(grid)) + " " + std::to_string(heightOf(grid)) + "\n";
    text += join(grid, "\n") + "\n";
  }
  return text + kEndMark + "\n";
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

int mostDirtIn(const Grids& grids) {
  int most = 0;
  for (const Grid& grid : grids) most = std::max(most, countAll(grid, '*'));
  return most;
}

std::string summariseRooms(const Grids& grids) {
  const std::string dirt = counted(mostDirtIn(grids), "dirty cell");
  if (grids.size() > 1) return counted(grids.size(), "room") + " with up to " + dirt;
  const Grid& grid = grids[0];
  const std::string size = std::to_string(widthOf(grid)) + " x " + std::to_string(heightOf(grid));
  return "a room of " + size + " with " + dirt;
}

template <int kCount>
bool hasDirt(const Grid& grid, int /*answer*/) {
  return countAll(grid, '*') == kCount;
}

// The contest's rooms have sides of 6 or more, and 3 to 9 dirty cells.
std::vector<Trait> traits() {
  return {{"a room with no dirt", hasDirt<0>},
          {"a room with one dirty cell", hasDirt<1>},
          {"a room with two dirty cells", hasDirt<2>},
          {"a room with 10 dirty cells", hasDirt<rooms::kDirt>},
          {"a room of a single row or column",
           [](const Grid& grid, int) { return shorterSideOf(grid) == 1; }},
          {"dirt out of reach", [](const Grid&, int moves) { return moves < 0; }, true}};
}

constexpr const char* kMarksLate = "marking a cell when it leaves the queue: mark it when it joins";
constexpr const char* kWalksEveryPath =
    "a DFS that walks every path to a dirty cell: a BFS finds the shortest at once";

// Three more dirty cells give 8 times the sets, and about 16 times the steps of a bitmask DP. They
// give 336 or 720 times the orders.
GrowthTest growthTest() {
  GrowthTest test;
  test.growth = "steeply with the dirt";
  test.pairs = rooms::kTimedRooms.size();
  test.generate = rooms::lessDirtOrMore;
  test.describe = [](const Grids& grids, int /*firstAnswer*/) { return summariseRooms(grids); };
  test.levelUpTo = 16;
  test.mildUpTo = 16;
  test.steepFrom = 40;
  test.causesIfSteep = {
      "trying every order of the dirt: a bitmask DP needs only each set and its last cell",
      "a BFS inside every order: run one from each stop first, and keep the distances"};
  test.causesThatExplode = {kMarksLate, kWalksEveryPath};
  test.otherCauses = {
      "a search of the room for each set, or each pair, of dirty cells: one BFS from each will do",
      "costly steps, such as a set of cells or huge tables for each room: keep small, plain ones"};
  return test;
}

Problem describeRooms() {
  Problem problem;
  problem.name = "robot_cleaner";
  problem.number = "4991";
  problem.gridNoun = "room";
  problem.endMark = kEndMark;
  problem.format = format;
  problem.whyInvalid = whyInvalid;
  problem.answer = rooms::bruteForce;
  problem.picture = rooms::picture;
  problem.pieces = "o*";
  problem.removable = "*x";
  problem.traits = traits();
  problem.summarise = summariseRooms;
  const std::string mostDirt = std::to_string(kTinyPieces - 1);  // the robot is a piece too
  problem.tinyInputs = "up to " + counted(kTinyCells, "cell") + ", " + mostDirt + " dirty";
  problem.openGrid = rooms::openRoom();
  problem.walkingEveryPath = kWalksEveryPath;
  problem.growthTest = growthTest();
  problem.usualCausesOfMemoryUse = {
      kMarksLate,
      "a list of every order of the dirt: a bitmask DP needs only each set and its last cell",
      "new tables for each room, with the old ones kept: use the same ones again"};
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
