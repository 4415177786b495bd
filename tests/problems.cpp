// Ties each problem's generator, brute force and picture to the judge.
#include "judge/problem.h"
#include "robot_cleaner/brute_force.h"
#include "robot_cleaner/generator.h"
#include "robot_cleaner/picture.h"
#include "swan_lake/brute_force.h"
#include "swan_lake/generator.h"
#include "swan_lake/picture.h"

namespace {

// Simulating a large lake would take minutes. There the picture's own search gives the answer, and
// the tests hold that search to the brute force and to textbook.cpp.
int lakeAnswer(const Grid& grid) {
  return heightOf(grid) * widthOf(grid) <= 5000 ? lake::bruteForce(grid)
                                                : lake::meetingDay(grid, lake::meltDays(grid));
}

}  // namespace

const std::vector<Problem>& allProblems() {
  static const std::vector<Problem> problems{
      {"swan_lake", "X", lake::format, lake::isValid, lakeAnswer, lake::picture, lake::randomInput,
       lake::worstCases(), lake::benchmarks()},
      {"robot_cleaner", "*x", rooms::format, rooms::isValid, rooms::bruteForce, rooms::picture,
       rooms::randomInput, rooms::worstCases(), rooms::benchmarks()},
  };
  return problems;
}

const Problem& findProblem(const std::string& name) {
  for (const Problem& problem : allProblems())
    if (problem.name == name) return problem;
  throw std::runtime_error("PROBLEM is " + (name.empty() ? "missing" : "'" + name + "'") +
                           ", expected swan_lake or robot_cleaner");
}
