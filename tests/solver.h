// Our solvers as functions. Each PROBLEM/solver.cpp includes the solution file itself, so there is
// no other reader to keep in step. They read stdin, and throw where the solver refuses.
#pragma once

#include <functional>

#include "judge/grid.h"

using GridVisitor = std::function<void(const Grid&)>;

void visitLake(const GridVisitor& visit);
void visitRooms(const GridVisitor& visit);

// What swan_lake would print.
std::string solveLake();
