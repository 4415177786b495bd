// Whether a program goes wrong only when its work is done, and whether the end mark may be why.
#pragma once

#include "trial.h"

struct Ending {
  enum class Answers {
    kNotShown,
    kPrinted,   // all were printed, and right, before it failed
    kBuffered,  // they were not printed, but are when a long input pushes them out
  };

  Answers answers = Answers::kNotShown;
  bool mayTakeEndMarkForGrid = false;

  bool followsAnswers() const { return answers != Answers::kNotShown; }
};

Ending examineEnding(const Trial& trial, const Outcome& failure);
