// The verdict on one run.
#pragma once

#include <csignal>

#include "process.h"

enum class Verdict { kPassed, kWrongAnswer, kRuntimeError, kTimeLimit, kMemoryLimit };

inline std::string nameOf(Verdict verdict) {
  const char* const names[] = {"passed", "wrong answer", "runtime error", "time limit",
                               "memory limit"};
  return names[static_cast<int>(verdict)];
}

inline bool isOverLimit(Verdict verdict) {
  return verdict == Verdict::kTimeLimit || verdict == Verdict::kMemoryLimit;
}

// The stack may use the whole memory limit, so an overflow can meet either bound first.
inline bool overflowedStack(const Run& result, Limits limits) {
  return (result.signal == SIGSEGV || result.megabytes > limits.megabytes) &&
         result.stackMegabytes > 0.6 * limits.megabytes;
}

inline Verdict verdictOn(const Run& result, const std::string& expected, Limits limits) {
  if (result.flooded) return Verdict::kWrongAnswer;
  if (overflowedStack(result, limits)) return Verdict::kRuntimeError;
  if (result.megabytes > limits.megabytes) return Verdict::kMemoryLimit;
  if (result.seconds > limits.seconds || result.stalled) return Verdict::kTimeLimit;
  if (result.exitCode != 0 || result.leftChildren) return Verdict::kRuntimeError;
  return split(result.output) == split(expected) ? Verdict::kPassed : Verdict::kWrongAnswer;
}

// BOJ forgives blanks at the end of a line or of the output, and no others.
inline bool isSpacedRight(const std::string& output, const std::string& expected) {
  std::string tidy;
  for (const char symbol : output + "\n") {
    if (symbol == '\n') tidy.erase(tidy.find_last_not_of(" \t\r") + 1);
    tidy += symbol;
  }
  return tidy.substr(0, tidy.find_last_not_of('\n') + 1) + "\n" == expected;
}
