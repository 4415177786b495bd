// The lake's rules, and what ties its generators, brute force and picture to the tools.
#include "../problems.h"
#include "brute_force.h"
#include "generator.h"
#include "picture.h"

namespace {

std::string format(const Grids& grids) {
  std::string text =
      std::to_string(heightOf(grids[0])) + " " + std::to_string(widthOf(grids[0])) + "\n";
  for (const std::string& row : grids[0]) (text += row) += '\n';
  return text;
}

bool isValid(const Grid& grid) {
  return isRectangleOf(grid, ".XL", lake::kSide) && countAll(grid, 'L') == 2;
}

// Simulating a large lake would take minutes. There the picture's own search gives the answer, and
// the tests hold that search to the brute force and to textbook.cpp.
int answer(const Grid& grid) {
  return heightOf(grid) * widthOf(grid) <= 5000 ? lake::bruteForce(grid)
                                                : lake::meetingDay(grid, lake::meltDays(grid));
}

std::string oddity(const Grid& grid) {
  const int ice = countAll(grid, 'X'), day = answer(grid);
  if (ice == 0) return "a lake with no ice";
  if (day < 2 || day > 584)
    return "an answer of " + std::to_string(day) + " (they run from 2 to 584)";
  if (std::min(heightOf(grid), widthOf(grid)) < 10) return "a lake with a side under 10";
  return 3 * ice < 2 * heightOf(grid) * widthOf(grid) ? "a lake of under two thirds ice" : "";
}

bool isOrdinary(const Grid& grid) {
  return heightOf(grid) > 1 && widthOf(grid) > 1 && !lake::canMeet(grid);
}
bool isTrivial(const Grids& grids) { return heightOf(grids[0]) * widthOf(grids[0]) <= 2500; }

}  // namespace

const Problem& lakeProblem() {
  static const Problem problem{"swan_lake",
                               "L",
                               "X",
                               format,
                               isValid,
                               answer,
                               lake::picture,
                               oddity,
                               isOrdinary,
                               isTrivial,
                               lake::likeContest(),
                               lake::extremes(),
                               lake::benchmarks()};
  return problem;
}
