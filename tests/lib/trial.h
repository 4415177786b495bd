// Tries a solution on a problem until it fails, then shrinks the input and reports it.
#pragma once

#include "diagnosis.h"
#include "verdict.h"

struct Trial {
  const Problem& problem;
  const Solution& solution;
  const Sanitizer& sanitizer;
  Limits limits;
  bool isUsualTime;  // no TIME_LIMIT was given
  std::uint64_t seed;
  std::string savedAs;  // the counterexample's path, less .in and .out

  bool passes() const;
};
