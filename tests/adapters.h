// The two solutions as functions. PROBLEM/adapter.cpp includes the solution file itself, so there
// is no other reader to keep in step. All of these read stdin, and throw where the solver refuses.
#pragma once

#include <functional>

#include "lib/grid.h"

using TakeGrid = std::function<void(const Grid&)>;

// Each grid is handed over, clean, as soon as it has been read.
void readLakeGrid(const TakeGrid& take);
void readRoomGrids(const TakeGrid& take);

// The solver's answer.
int solveLake();
int solveLake(const Grid& grid);  // this one does not read stdin

// The solver's own picture of the ice on a later day, after it has stopped at an earlier one.
Grid meltLake(const Grid& grid, int earlierDay, int laterDay);
