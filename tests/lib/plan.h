// The judge's inputs, in the order it runs them.
#pragma once

#include <functional>

#include "problem.h"

struct Test {
  std::string name, input, expected;
};

Test testOf(const Problem& problem, const std::string& name, const Grids& grids);
Test namedCase(const Problem& problem, const std::string& name);
Strings caseNames(const Problem& problem);  // throws if there are none

// Stage 1 is like the contest's data, and stage 2 the rest of what the statement allows. A test is
// made only on demand: generating and solving a large one takes a while.
struct PlannedTest {
  std::string name;
  int stage;
  bool isProbe;
  std::function<Test()> make;
};

std::vector<PlannedTest> testPlan(const Problem& problem, std::uint64_t seed);

std::uint64_t parseSeed(const std::string& text);
