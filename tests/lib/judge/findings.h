// Runs a trial, and then the experiments that show why it ended as it did. Like the trial, it
// returns facts and prints nothing.
#pragma once

#include "../solution/forgotten_headers.h"
#include "failure.h"
#include "overrun.h"

struct UndefinedBehaviour {
  std::string input;
  SanitizerFinding finding;
};

struct Findings {
  std::optional<Failure> failure;
  std::optional<Overrun> overrun;       // if that failure is a limit
  std::optional<Failure> otherFailure;  // which the overrun brought to light
  std::optional<Trait> tellingTrait;
  std::optional<UndefinedBehaviour> undefinedBehaviour;  // only if it passed
  std::vector<ForgottenHeader> forgottenHeaders;
  bool needsNewerFormat = false;
  bool areSanitizersSkipped = false;

  // The failure to mend first, and so to save. There must be one.
  const Failure& toMendFirst() const { return otherFailure ? *otherFailure : failure.value(); }
};

Findings examine(Trial& trial);
