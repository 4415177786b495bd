#include "counterexample.h"

#include "files.h"

namespace {

std::string noteOn(Stage stage, const Solution& solution) {
  return "stage " + std::to_string(static_cast<int>(stage)) + " of " + solution.identity + "\n";
}

// A note may also read "stage N: REPLAY COMMAND", which names a file only by its stem.
bool isLeftBy(const Solution& solution, Stage stage, const std::string& note) {
  if (!contains(note.substr(0, sizeof "stage N"), ":")) return note == noteOn(stage, solution);
  return contains(note, solution.isSource ? "/" + stemOf(solution.name) : solution.name);
}

}  // namespace

void addCounterexample(const std::string& path, const Problem& problem, const Solution& solution,
                       Plan& plan) {
  if (!exists(path + ".in")) return;
  const std::string input = readFile(path + ".in");
  const Grids grids = splitGrids(input);
  if (!problem.allValid(grids) || problem.format(grids) != input) return;

  const std::string note = exists(path + ".from") ? readFile(path + ".from") : "";
  const Stage stage = startsWith(note, "stage 1") ? Stage::kLikeContest : Stage::kExtremes;
  const PlannedTest saved =
      planGiven(problem, "the saved counterexample", grids, stage, Origin::kSavedCounterexample);
  plan.insert(isLeftBy(solution, stage, note) ? plan.begin() : plan.end(), saved);
}

std::string saveCounterexample(std::string path, const Test& test, Stage stage,
                               const Solution& solution, const std::string& fileToSpare) {
  for (const char* const extension : {".in", ".out", ".from"}) {
    if (isSameFile(path + extension, fileToSpare)) path += "-shrunk";
  }
  writeFile(path + ".in", test.input);
  writeFile(path + ".out", test.expected);
  writeFile(path + ".from", noteOn(stage, solution));
  return path;
}
