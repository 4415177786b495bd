// Reads what runtimes and sanitizers print, and finds the user's own line in it.
#pragma once

#include <optional>

#include "program.h"

// Something that went wrong, in the words of the tool that saw it.
struct Clue {
  std::string what;
  int line = 0;         // of the user's file; 0 if it is not known
  std::string frame{};  // for a command, which has no file: the innermost frame of its own
};

struct SanitizerFinding {
  std::optional<Clue> report;
  bool printsSomethingElse = false;  // with no report

  bool isEmpty() const { return !report && !printsSomethingElse; }
};

// The exception that ended a Java, Python or Node program.
std::optional<Clue> exceptionIn(const std::string& errors, const Program& program);
bool isStackOverflow(const Clue& clue);

// The first report of AddressSanitizer, UBSan or the standard library's own checks.
std::optional<Clue> sanitizerReportIn(const std::string& errors, const Program& program);
