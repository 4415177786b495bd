// The lake's rules, and what ties its generators, brute force and picture to the tools.
#include "../problems.h"
#include "brute_force.h"
#include "generator.h"
#include "picture.h"

namespace {

std::string format(const Grids& grids) {
  const Grid& grid = grids[0];
  const std::string size = std::to_string(heightOf(grid)) + " " + std::to_string(widthOf(grid));
  return size + "\n" + join(grid, "\n") + "\n";
}

std::string whyInvalid(const Grid& grid) {
  if (longerSideOf(grid) > lake::kSide) {
    return "has a side of " + std::to_string(longerSideOf(grid)) + ", and BOJ allows 1500";
  }
  const bool isWellFormed = isRectangleOf(grid, ".XL") && countAll(grid, 'L') == 2;
  return isWellFormed ? "" : "is not a rectangle of cells with two swans";
}

// Simulating a large lake would take minutes. There the picture's own search gives the answer, and
// the tests hold that search to the brute force and to textbook.cpp.
int answer(const Grid& grid) {
  if (areaOf(grid) <= 5000) return lake::bruteForce(grid);
  return lake::meetingDay(grid, lake::meltDays(grid));
}

std::string summariseLake(const Grids& grids) {
  const Grid& grid = grids[0];
  return "a lake of " + std::to_string(heightOf(grid)) + " x " + std::to_string(widthOf(grid));
}

// The contest's lakes have sides of 10 or more, two thirds ice or more, and answers from 2 to 584.
std::vector<Trait> traits() {
  return {
      {"an answer of 0", [](const Grid&, int day) { return day == 0; }},
      {"an answer of 1", [](const Grid&, int day) { return day == 1; }},
      {"no ice", [](const Grid& grid, int) { return countAll(grid, 'X') == 0; }},
      {"a single row or column", [](const Grid& grid, int) { return shorterSideOf(grid) == 1; }}};
}

std::string summariseWithDay(const Grids& grids, int day) {
  return summariseLake(grids) + " where the swans meet on day " + std::to_string(day);
}

constexpr const char* kMarksLate = "marking a cell when it leaves the queue: mark it when it joins";

// The heavy lake has 50 to 100 times the days. If it takes at most 1.5 times as long, daily work is
// at most a third of that. A binary search can reach 3 times, and so can cheap daily work.
// Steep is twice that. A higher bound would cost a daily search in Java or Node a larger pair.
GrowthTest growthTest() {
  GrowthTest test;
  test.growth = "with the days";
  test.terrain = "ice";
  test.pairs = lake::kTimedWidths.size();
  test.generate = lake::fewDaysOrMany;
  test.describe = summariseWithDay;
  test.levelUpTo = 1.5;
  test.mildUpTo = 4;
  test.steepFrom = 6;
  test.causesIfSteep = {
      "a full search, a scan of the whole lake or a new table on every day: go on from "
      "yesterday's cells"};
  test.causesIfUneven = {
      "a cell that is queued again when its day improves, as with a plain queue or a max-heap: "
      "use a min-heap"};
  test.causesThatExplode = {kMarksLate};
  test.otherCauses = {
      "costly steps, such as a set of cells or an object for each: keep plain tables of numbers",
      "a union-find without path compression: point each cell on the way at the root"};
  return test;
}

Problem describeLakes() {
  Problem problem;
  problem.name = "swan_lake";
  problem.number = "3197";
  problem.gridNoun = "lake";
  problem.format = format;
  problem.whyInvalid = whyInvalid;
  problem.answer = answer;
  problem.picture = lake::picture;
  problem.pieces = "L";
  problem.removable = "X";
  problem.traits = traits();
  problem.summarise = summariseLake;
  problem.largestSide = lake::kSide;
  problem.tinyInputs = "up to " + counted(kTinyCells, "cell");
  problem.openGrid = lake::openLake();
  problem.growthTest = growthTest();
  problem.usualCausesOfMemoryUse = {
      kMarksLate, "a recursive fill: use a queue",
      "huge arrays, an object for each cell or a table for each day: keep one table of numbers"};
  problem.plainSolution = "tests/swan_lake/two_queues.cpp";
  problem.likeContest = lake::likeContest();
  problem.extremes = lake::extremes();
  problem.benchmarks = lake::benchmarks();
  return problem;
}

}  // namespace

const Problem& lakeProblem() {
  static const Problem problem = describeLakes();
  return problem;
}
