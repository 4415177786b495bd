// Whether a program failed because it does not read stdin, and which file it reads instead.
#pragma once

#include "trial.h"

struct UnreadStdin {
  bool isShown = false;  // a run has shown that it reads nothing
  int opener = 0;        // the line that opens a file, if a run has shown that too; otherwise 0
};

UnreadStdin findUnreadStdin(const Trial& trial, const Outcome& failure);
