// The programs that are written to be read, and the benchmark's baselines, are right too.
#include "judging.h"

namespace {

const Group kPlainCases("the plain solutions", [](const Problem& problem) {
  std::vector<Test> tests{withLongRows(problem)};
  for (const std::string& name : caseNames(problem)) tests.push_back(namedCase(problem, name));
  for (const std::string& program : plainSolutions(problem)) {
    for (const Test& test : tests) {
      checkRun(program + " " + test.name, run({program}, test.input), test.expected);
    }
  }
});

}  // namespace
