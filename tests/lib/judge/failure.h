// Experiments on one failing run: they make its input small, and look for the user's own line.
#pragma once

#include "../solution/traces.h"
#include "ending.h"
#include "trial.h"
#include "unread_stdin.h"

class Sanitizer;  // its header is slow to compile, and the report has no use for it

struct Failure {
  Outcome outcome;  // after any shrinking
  std::size_t bytesAtFirst = outcome.test.input.size();
  bool shrinkingRanOutOfTime = false;

  std::size_t grid = 0;  // the one that it gets wrong or crashes on
  bool isGridRightAlone = false;
  Ending ending{};  // an overrun has its own, from its longer try

  std::optional<Clue> exception{};
  std::optional<Clue> overflowOnSmallStack{};  // only if it ran out of memory
  SanitizerFinding sanitizer{};
  UnreadStdin unreadStdin{};
};

Failure examineFailure(const Trial& trial, const Sanitizer& sanitizer, const Outcome& outcome);

// Whether a run has shown that the stack overflows.
bool showsStackOverflow(const Failure& failure);
