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
    for (const std::string& row : grid) text += row + "\n";
  }
  return text + "0 0\n";
}

bool isValid(const Grid& grid) {
  return isRectangleOf(grid, ".*xo", rooms::kSide) && countAll(grid, 'o') == 1 &&
         countAll(grid, '*') <= rooms::kDirt;
}

std::string oddity(const Grid& grid) {
  const int dirt = countAll(grid, '*');
  if (dirt == 0) return "a room with no dirt";
  if (dirt == rooms::kDirt) return "a room with 10 dirty cells";
  if (rooms::bruteForce(grid) > 61) return "an answer over 61";
  if (std::min(heightOf(grid), widthOf(grid)) < 6) return "a room with a side under 6";
  return dirt < 3 ? "a room with fewer than 3 dirty cells" : "";
}

bool isOrdinary(const Grid& grid) {
  const int dirt = countAll(grid, '*');
  return heightOf(grid) > 1 && widthOf(grid) > 1 && dirt >= 3 && dirt < rooms::kDirt;
}

bool isTrivial(const Grids& grids) {
  return grids.size() <= 3 && std::all_of(grids.begin(), grids.end(), [](const Grid& grid) {
           return countAll(grid, '*') <= 4;
         });
}

}  // namespace

const Problem& roomProblem() {
  static const Problem problem{"robot_cleaner",
                               "o*",
                               "*x",
                               format,
                               isValid,
                               rooms::bruteForce,
                               rooms::picture,
                               oddity,
                               isOrdinary,
                               isTrivial,
                               rooms::likeContest(),
                               rooms::extremes(),
                               rooms::benchmarks()};
  return problem;
}
