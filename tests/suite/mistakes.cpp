// Each classic mistake earns the verdict that its second line states, on the input stated there.
#include "check.h"

namespace {

// The verdict that make judge would give.
Verdict firstFailure(const Problem& problem, const Strings& program, Limits limits) {
  for (const PlannedTest& planned : testPlan(problem, 1)) {
    const Test test = planned.make();
    const Verdict verdict = verdictOn(run(program, test.input, limits), test.expected, limits);
    if (verdict != Verdict::kPassed) return verdict;
  }
  return Verdict::kPassed;
}

Test plannedTest(const Problem& problem, const std::string& name) {
  for (const PlannedTest& planned : testPlan(problem, 1))
    if (planned.name == name || planned.name == "case " + name) return planned.make();
  throw std::runtime_error("the judge has no input named " + name);
}

const Group kMistakes("mistakes", [](const Problem& problem) {
  const Strings files = listFiles("tests/" + problem.name + "/mistakes/*"),
                readme = split(readFile("README.md"), "\n");
  check(problem.name + " has mistakes", !files.empty());
  for (const std::string& file : files) {
    const std::string claim = split(readFile(file), "\n").at(1),
                      name = claim.substr(claim.find(", on ") + 5);
    if (contains(claim, "time limit") && !isThorough()) continue;
    const Strings program{built(file.substr(0, file.rfind('.')))};
    const Test test = plannedTest(problem, name);

    // Only the slow ones meet the clock, and they miss the limit many times over.
    const Limits limits = contains(claim, "time limit") ? Limits{} : kGenerous;
    const std::string verdict =
        nameOf(verdictOn(run(program, test.input, limits), test.expected, limits));
    check(file, contains(claim, "Earns: " + verdict + ", on "), diff(claim, verdict));
    if (isThorough())
      check(file + " fails first in that way",
            verdict == nameOf(firstFailure(problem, program, limits)));
    check(file + " is in the README's table",
          std::any_of(readme.begin(), readme.end(), [&](const std::string& line) {
            return contains(line, file) && contains(line, verdict) &&
                   contains(line, split(name).back());
          }));
  }
});

}  // namespace
