// A program went over a limit on one input. More runs tell which of three situations that is.
#pragma once

#include "ending.h"
#include "growth.h"

struct Overrun {
  enum class Kind {
    kOnTinyInput,   // where no sound method has much work
    kAsInputGrows,  // not on tiny inputs, but on the heaviest one like the contest's
    kOnThisInput,   // on neither of those
  };

  Kind kind;
  Outcome outcome;    // the one to show
  Outcome longerTry;  // the same input, with more time and memory

  // What it did on the heaviest input, if that is not the one to show.
  std::optional<Outcome> passedHeaviest{};
  std::optional<Outcome> failedHeaviest{};
  std::string shape{};  // of the input to show

  Ending ending{};  // of the longer try, if that was stopped too
  Growth growth{};  // after a time limit on an input that is not tiny

  // On a tiny input, the causes that no run has ruled out.
  bool mayWalkEveryPath = false;
  bool mayHaveFixedCost = false;

  bool wasSurveyed = false;               // for other faults, on the small inputs
  std::optional<Outcome> otherFailure{};  // a wrong answer or a runtime error there
};

// Nothing, if the input at `index` keeps to the limits on a second try.
std::optional<Overrun> examineOverrun(Trial& trial, std::size_t index);
