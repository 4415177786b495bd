#include "counterexample.h"

#include "../base/files.h"

void addCounterexample(const std::string& path, const Problem& problem, Plan& plan) {
  if (!exists(path + ".in")) return;
  const std::string input = readFile(path + ".in");
  const Grids grids = splitGrids(input);
  if (!problem.allValid(grids) || problem.format(grids) != input) return;

  const std::string note = exists(path + ".from") ? readFile(path + ".from") : "";
  const Stage stage = startsWith(note, "stage 1") ? Stage::kLikeContest : Stage::kExtremes;
  plan.push_back(
      planGiven(problem, "the saved counterexample", grids, stage, Origin::kSavedCounterexample));
}

std::string saveCounterexample(std::string path, const Test& test, Stage stage,
                               const std::string& fileToSpare) {
  for (const char* const extension : {".in", ".out", ".from"}) {
    if (isSameFile(path + extension, fileToSpare)) path += "-shrunk";
  }
  writeFile(path + ".in", test.input);
  writeFile(path + ".out", test.expected);
  writeFile(path + ".from", "stage " + std::to_string(static_cast<int>(stage)) + "\n");
  return path;
}
