// Whether a program failed because it does not read stdin, and which file it reads instead.
#pragma once

#include "trial.h"

struct UnreadStdin {
  bool isShown =
      false;       // by a run. It is not, if the program may have crashed before it could read
  int opener = 0;  // the line that opens a file, if a run has shown that; otherwise 0
};

UnreadStdin findUnreadStdin(const Trial& trial, const Outcome& failure);
