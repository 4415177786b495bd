// Whether a program failed because it reads a file in the place of stdin.
#pragma once

#include "trial.h"

struct FileReading {
  int line = 0;              // the one that opens the file, if a run has shown that; otherwise 0
  bool isSuspected = false;  // it left stdin unread, and names a file that could not be tried
};

FileReading findFileReading(const Program& program, const Outcome& failure);
