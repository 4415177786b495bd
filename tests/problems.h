// The two problems, as the tools and the tests see them.
#pragma once

#include <functional>
#include <stdexcept>

#include "lib/problem/problem.h"

// In PROBLEM/problem.cpp.
const Problem& lakeProblem();
const Problem& roomProblem();

using Problems = std::vector<std::reference_wrapper<const Problem>>;
inline Problems allProblems() { return {lakeProblem(), roomProblem()}; }
inline bool isLake(const Problem& problem) { return &problem == &lakeProblem(); }

// By its name, or its number at BOJ.
inline const Problem& findProblem(const std::string& name) {
  for (const Problem& problem : allProblems()) {
    if (name == problem.name || name == problem.number) return problem;
  }
  const std::string given = name.empty() ? "missing" : "'" + name + "'";
  throw std::runtime_error("PROBLEM is " + given +
                           ", expected swan_lake (3197) or robot_cleaner (4991)");
}
