// Ties the lake's generators, brute force and picture to the tools.
#include "../problems.h"
#include "brute_force.h"
#include "generator.h"
#include "picture.h"

namespace {

// Simulating a large lake would take minutes. There the picture's own search gives the answer, and
// the tests hold that search to the brute force and to textbook.cpp.
int answer(const Grid& grid) {
  return heightOf(grid) * widthOf(grid) <= 5000 ? lake::bruteForce(grid)
                                                : lake::meetingDay(grid, lake::meltDays(grid));
}

}  // namespace

const Problem& lakeProblem() {
  static const Problem problem{"swan_lake",
                               "X",
                               lake::format,
                               lake::isValid,
                               answer,
                               lake::picture,
                               lake::randomInput,
                               lake::worstCases(),
                               lake::benchmarks()};
  return problem;
}
