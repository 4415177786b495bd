// Runs a trial, and then the experiments that show why it ended as it did. Like the trial, it
// returns facts and prints nothing.
#pragma once

#include "sanitizer.h"
#include "trial.h"

// A failing run, and what was found out about it.
struct Failure {
  Outcome outcome;  // after any shrinking
  std::size_t bytesAtFirst = 0;
  bool shrinkingRanOutOfTime = false;

  std::optional<Clue> exception{};
  std::optional<Clue> overflowOnSmallStack{};  // only if it ran out of memory
  SanitizerFinding sanitizer{};
  int lineThatOpensFile = 0;  // only if it read nothing from stdin
  bool printsAnswersAmidText = false;
  bool isWrongGridRightAlone = false;
};

// How a program that went over a limit did otherwise.
struct Slowness {
  Outcome secondTry;
  std::optional<Outcome> largestFinished{};
  std::size_t smallInputs = 0;  // that there was time to run
  std::size_t smallInputsRight = 0;
  std::optional<Outcome> smallestUnfinished{};
  std::optional<Failure> smallFailure{};  // a wrong answer or a runtime error
};

// Of the small inputs, all with this trait failed, and all without it passed.
struct TellingTrait {
  std::string name;
  std::size_t inputsWith;
  std::size_t inputsWithout;
};

struct UndefinedBehaviour {
  std::string input;
  SanitizerFinding finding;
};

struct Findings {
  std::optional<Failure> failure;
  std::optional<Slowness> slowness;
  std::optional<TellingTrait> trait;
  std::optional<UndefinedBehaviour> undefinedBehaviour;  // only if it passed

  // The failure to mend first, and so to save. Null if it passed.
  const Failure* toMendFirst() const {
    if (slowness && slowness->smallFailure) return &*slowness->smallFailure;
    return failure ? &*failure : nullptr;
  }
};

Findings examine(Trial& trial);

// The grid whose answer is the first that is wrong or missing; the last, if there is none.
std::size_t firstWrongGrid(const Outcome& outcome);
