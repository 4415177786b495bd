// Reads what compilers, runtimes and sanitizers print, and finds the user's own line in it.
#pragma once

#include <optional>

#include "program.h"

// Something that went wrong, in the words of the tool that saw it.
struct Clue {
  std::string what;
  int line = 0;         // of the user's file; 0 if it is not known
  std::string frame{};  // for a command, which has no file: the innermost frame of its own
};

int countErrors(const std::string& compilerOutput);

// The compiler's warnings, with those about unused things last. -Wsign-compare is left out: nearly
// every solution earns it, and it is hardly ever the fault.
Strings warningsOf(const Program& program);

// The exception that ended a Java, Python or Node program.
std::optional<Clue> exceptionIn(const std::string& errors, const Program& program);
bool isStackOverflow(const Clue& clue);

// The first report of AddressSanitizer, UBSan or the standard library's own checks.
std::optional<Clue> sanitizerReportIn(const std::string& errors, const Program& program);

// The line that threw for want of a file. If nothing was thrown, the first line that opens one
// without a word. Otherwise 0.
int lineThatOpensFile(const std::string& errors, const Program& program);

// The complaint of a shell or a runtime that never got as far as the user's code, or "".
std::string whyItNeverStarted(const Run& result);
