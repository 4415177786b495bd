// A program is over a limit even on a tiny input. More runs rule out causes, and find other faults.
#pragma once

#include "trial.h"

bool mayWalkEveryPath(const Trial& trial, const Test& tiny);

// One that every run pays. It has none if any run has passed within half of its limits.
bool mayHaveFixedCost(const Trial& trial);

// A wrong answer or a runtime error on a small input.
std::optional<Outcome> findFaultBesideLimit(Trial& trial);
