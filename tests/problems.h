// The two problems, as the tools and the tests see them.
#pragma once

#include <functional>

#include "lib/problem.h"

// In PROBLEM/problem.cpp.
const Problem& lakeProblem();
const Problem& roomProblem();

using Problems = std::vector<std::reference_wrapper<const Problem>>;
inline Problems allProblems() { return {lakeProblem(), roomProblem()}; }
inline bool isLake(const Problem& problem) { return &problem == &lakeProblem(); }

inline const Problem& findProblem(const std::string& name) {
  if (name == lakeProblem().name) return lakeProblem();
  if (name == roomProblem().name) return roomProblem();
  throw std::runtime_error("PROBLEM is " + (name.empty() ? "missing" : "'" + name + "'") +
                           ", expected swan_lake or robot_cleaner");
}
