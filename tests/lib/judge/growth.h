// What a slow program's time grows with. Its margin over the limit cannot tell that: a margin
// depends on the machine and on the limit, and not on the method.
#pragma once

#include "trial.h"

// How many times as costly a cell must be, for the time to depend on a grid's shape.
constexpr double kUnevenFrom = 3;

struct Growth {
  // The heavy input's time against the light one's.
  enum class Slope { kUnknown, kMild, kSteep };

  Slope slope = Slope::kUnknown;
  std::vector<Outcome> timed{};     // the last pair. If that failed, the one before it comes first
  bool wasLevel = false;            // on the last pair that it passed
  std::optional<Outcome> uneven{};  // a run on which a cell cost far more than in that pair
};

// Times it on the problem's pairs of inputs, for up to about 10 s. It compares those times with the
// trial's own, and with the longer try that confirmed its limit.
Growth measureGrowth(const Trial& trial, const Outcome& longerTry);
