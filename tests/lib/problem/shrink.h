// Makes a failing input smaller, keeping it valid and failing.
#pragma once

#include <functional>

#include "problem.h"

struct Shrunk {
  Grids grids;
  bool ranOutOfTime;
};

// Repeats every kind of change until none helps or the time is up. `stillFails` is called from
// several threads at once, and only on valid grids.
Shrunk shrink(const Problem& problem, Grids failing, double seconds,
              const std::function<bool(const Grids&)>& stillFails);
