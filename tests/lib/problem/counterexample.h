// The last failing input, kept from run to run: PATH.in, its answer in PATH.out, and in PATH.from a
// line that starts with "stage N".
#pragma once

#include "plan.h"

// It runs last, so a report does not depend on what was judged before, unless only this input
// fails. A file that is not clean, valid input is passed over.
void addCounterexample(const std::string& path, const Problem& problem, Plan& plan);

// Returns the path that it used: another one, if this would overwrite the file to spare.
std::string saveCounterexample(std::string path, const Test& test, Stage stage,
                               const std::string& fileToSpare);
