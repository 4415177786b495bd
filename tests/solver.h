// Our solvers as functions. Each PROBLEM/solver.cpp includes the solution file itself, so there is
// no other reader to keep in step. They read stdin, and throw where the solver refuses.
#pragma once

#include <functional>

#include "judge/grid.h"

struct Solver {
  void (*forEachGrid)(const std::function<void(const Grid&)>& visit);
  std::string (*output)();
};

extern const Solver kLakeSolver, kRoomSolver;

inline const Solver& findSolver(const std::string& problem) {
  return problem == "swan_lake" ? kLakeSolver : kRoomSolver;
}
