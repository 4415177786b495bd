#include "ending.h"

#include "../solution/traces.h"

namespace {

bool startsWithAnswers(const std::string& output, const std::string& expected) {
  return countRightAnswers(output, expected) == split(expected).size();
}

// A run that ended by itself, and only then was found to be over a limit, was so all along.
bool endedTooLate(const Outcome& outcome) {
  return isOverLimit(outcome.verdict) && outcome.run.signal == 0;
}

bool isInteger(const std::string& word) {
  return word.find_first_not_of("-0123456789") == std::string::npos;
}

// A grid of 0 x 0 leads to one more number, a crash or a hang. It does not lead to a closing word,
// or to an exit code of the program's own choice.
bool fitsEmptyGrid(const Program& program, const Outcome& failure) {
  const Run& run = failure.run;
  const Strings printed = split(run.output);
  const std::size_t right = countRightAnswers(run.output, failure.test.expected);
  if (right < printed.size()) return isInteger(printed[right]);
  return run.flooded || run.signal != 0 || exceptionIn(run.errors, program).has_value();
}

bool failsOnEndMarkAlone(const Trial& trial) {
  const Test onlyMark{"", trial.problem().endMark + "\n", ""};
  return !trial.tryAside(onlyMark, trial.program().language().limits).passed();
}

// A program that fails may lose what its buffer holds, but this many answers do not fit in one.
bool answersWhenRepeated(const Trial& trial, const Test& test) {
  constexpr std::size_t kMoreThanBuffer = 20000;
  const std::string lastLine = trial.problem().endMark + "\n";
  const std::string grids = test.input.substr(0, test.input.size() - lastLine.size());
  Test repeated;
  while (repeated.expected.size() < kMoreThanBuffer) {
    repeated.input += grids;
    repeated.expected += test.expected;
  }
  repeated.input += lastLine;
  const Outcome outcome = trial.tryAside(repeated, trial.program().language().limits);
  return startsWithAnswers(outcome.run.output, test.expected);
}

}  // namespace

Ending examineEnding(const Trial& trial, const Outcome& failure) {
  if (failure.passed() || endedTooLate(failure)) return {};
  const bool hasEndMark = !trial.problem().endMark.empty();
  const auto isEndMarkSuspect = [&] {
    return hasEndMark && fitsEmptyGrid(trial.program(), failure) && failsOnEndMarkAlone(trial);
  };
  if (startsWithAnswers(failure.run.output, failure.test.expected)) {
    return {Ending::Answers::kPrinted, isEndMarkSuspect()};
  }
  if (failure.run.output.empty() && isEndMarkSuspect() &&
      answersWhenRepeated(trial, failure.test)) {
    return {Ending::Answers::kBuffered, true};
  }
  return {};
}
