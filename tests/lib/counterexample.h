// The last failing input, kept from run to run: PATH.in, its answer in PATH.out, and in PATH.from
// the line "stage N of SOLUTION".
#pragma once

#include "lookup.h"
#include "plan.h"

// It runs first for the solution that left it, which gets its verdict at once. For any other it
// runs last, so that it cannot hide a fault that the plan would show more plainly. A file that is
// not clean, valid input is passed over.
void addCounterexample(const std::string& path, const Problem& problem, const Solution& solution,
                       Plan& plan);

// Returns the path that it used: another one, if this would overwrite the file to spare.
std::string saveCounterexample(std::string path, const Test& test, Stage stage,
                               const Solution& solution, const std::string& fileToSpare);
