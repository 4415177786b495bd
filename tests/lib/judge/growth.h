// What a slow program's time grows with. Its margin over the limit cannot tell that: a margin
// depends on the machine and on the limit, and not on the method.
#pragma once

#include "trial.h"

struct Growth {
  bool isSteep;  // as the slow method's is; otherwise it is as flat as a sound one's
  Outcome light;
  Outcome heavy;  // if it is steep, this run was stopped at its limit
};

// Times it on the problem's pairs of inputs, for up to about 10 s. Nothing, if that shows neither.
std::optional<Growth> measureGrowth(const Trial& trial, double megabytes);
