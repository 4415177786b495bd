#include "tiny_overrun.h"

#include <iterator>

namespace {

// The smallest grids share their inputs with larger ones, so it may never get as far as them.
std::optional<Outcome> trySmallestGrids(Trial& trial, const std::vector<std::size_t>& inputs) {
  constexpr int kMostCells = 6;
  constexpr std::size_t kMostGrids = 100;  // as in any input
  const Problem& problem = trial.problem();
  Grids smallest;
  for (const std::size_t index : inputs) {
    const Grids grids = splitGrids(trial.testAt(index).input);
    if (grids.size() == 1) continue;
    const auto isSmallest = [](const Grid& grid) { return areaOf(grid) <= kMostCells; };
    std::copy_if(grids.begin(), grids.end(), std::back_inserter(smallest), isSmallest);
  }
  if (smallest.empty()) return std::nullopt;
  if (smallest.size() > kMostGrids) smallest.resize(kMostGrids);
  const Test test = testOf(problem, "smallest-" + problem.gridNoun + "s", smallest);
  return trial.tryAside(test, trial.rules().limits);
}

}  // namespace

// A single row or column has only one path to each cell, and the open grid has countless ones.
bool mayWalkEveryPath(const Trial& trial, const Test& tiny) {
  const Problem& problem = trial.problem();
  if (problem.walkingEveryPath.empty()) return false;
  const Grids grids = splitGrids(tiny.input);
  const auto isOneLine = [](const Grid& grid) { return shorterSideOf(grid) == 1; };
  if (std::all_of(grids.begin(), grids.end(), isOneLine)) return false;
  const Test open = testOf(problem, "", {problem.openGrid});
  return !trial.tryAside(open, trial.program().language().limits).passed();
}

bool mayHaveFixedCost(const Trial& trial) {
  const auto isCheap = [](const std::optional<Outcome>& outcome) {
    if (!outcome || !outcome->passed()) return false;
    const Limits half{outcome->limits.seconds / 2, outcome->limits.megabytes / 2};
    return !isOverTimeOrMemory(outcome->run, half);
  };
  return std::none_of(trial.outcomes().begin(), trial.outcomes().end(), isCheap);
}

// It goes past the inputs that are over a limit too, unless every input looks set to be.
std::optional<Outcome> findFaultBesideLimit(Trial& trial) {
  const std::vector<std::size_t> inputs = trial.smallInputs();
  if (inputs.empty()) return std::nullopt;
  const auto isOver = [&](std::size_t index) {
    return isOverLimit(trial.outcomeAt(index).verdict);
  };
  if (isOver(0) && isOver(inputs[0])) return std::nullopt;
  std::optional<Outcome> onSmallest = trySmallestGrids(trial, inputs);
  if (onSmallest && onSmallest->failedOtherwise()) return onSmallest;
  const std::optional<std::size_t> failing =
      trial.survey(inputs, &Outcome::failedOtherwise, Deadline(kSurveySeconds));
  if (!failing) return std::nullopt;
  return trial.outcomeAt(*failing);
}
