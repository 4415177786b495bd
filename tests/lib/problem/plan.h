// The judge's inputs, in the order it runs them.
#pragma once

#include <functional>

#include "problem.h"

struct Test {
  std::string name;
  std::string input;
  std::string expected;
};

Test testOf(const Problem& problem, const std::string& name, const Grids& grids);
Test namedCase(const Problem& problem, const std::string& name);
Strings caseNames(const Problem& problem);  // throws if there are none

enum class Stage {
  kLikeContest = 1,
  kExtremes = 2,  // the rest of what the statement allows
};

enum class Origin { kJudge, kSavedCounterexample, kUser };

// A test is made only on demand: generating and solving a large one takes a while.
struct PlannedTest {
  std::string name;
  Stage stage;
  Scale scale;
  Probe probe;
  std::function<Test()> make;
  Origin origin = Origin::kJudge;
  std::string shape{};

  // A saved counterexample keeps its stage's limits, but is no part of that stage.
  bool isInFirstStage() const { return stage == Stage::kLikeContest && origin == Origin::kJudge; }
};

using Plan = std::vector<PlannedTest>;

Plan testPlan(const Problem& problem, std::uint64_t seed);

// An input that is not the judge's own. Its answer is worked out afresh.
PlannedTest planGiven(const Problem& problem, const std::string& name, const Grids& grids,
                      Stage stage, Origin origin);

std::uint64_t parseSeed(const std::string& text);
