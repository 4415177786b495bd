// The two solutions as functions. PROBLEM/adapter.cpp includes the solution file itself, so there
// is no other reader to keep in step. All of these read stdin, and throw where the solver refuses.
#pragma once

#include <functional>

#include "lib/base/text.h"
#include "lib/problem/grid.h"

using TakeGrid = std::function<void(const Grid&)>;
enum class Rest { kLeave, kRead };

// Each grid is handed over, clean, as soon as it has been read. With Rest::kRead, these tell
// whether the text after the end of the input holds another grid.
bool readLakeGrid(const TakeGrid& take, Rest rest = Rest::kLeave);
bool readRoomGrids(const TakeGrid& take, Rest rest = Rest::kLeave);

// The solver's answer.
int solveLake();
int solveLake(const Grid& grid);  // this one does not read stdin

// The solver's own picture of the ice on a later day, after it has stopped at an earlier one.
Grid meltLake(const Grid& grid, int earlierDay, int laterDay);

// For the adapters, each of which has its own Lines. They give up after 1 MiB.
template <class Lines>
std::string textLeftIn(Lines& lines, Rest rest) {
  std::string text;
  if (rest == Rest::kLeave || lines.isTerminal()) return text;
  while (lines.find()) text += lines.takeRest() + "\n";
  return text;
}
