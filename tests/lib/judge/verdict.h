// The verdict on one run, and how its output compares with the expected one.
#pragma once

#include <csignal>

#include "../base/process.h"

enum class Verdict { kPassed, kWrongAnswer, kRuntimeError, kTimeLimit, kMemoryLimit };

Verdict verdictOn(const Run& result, const std::string& expected, Limits limits);

inline bool isOverLimit(Verdict verdict) {
  return verdict == Verdict::kTimeLimit || verdict == Verdict::kMemoryLimit;
}

bool isOverTime(const Run& result, Limits limits);
bool isOverMemory(const Run& result, Limits limits);
bool isOverTimeOrMemory(const Run& result, Limits limits);
bool overflowedStack(const Run& result, Limits limits);

// How many answers are right before the first that is wrong, missing or surplus.
std::size_t countRightAnswers(const std::string& output, const std::string& expected);

// Whether the expected numbers appear in order, amid any other text.
bool hasAllAnswers(const std::string& output, const std::string& expected);

// Whether it printed something besides a right or wrong answer to each grid.
bool printsMoreThanAnswers(const Run& result, const std::string& expected);

// Whether it is the expected output, but for blanks at the end of a line or of the whole.
bool isSpacedRight(const std::string& output, const std::string& expected);
