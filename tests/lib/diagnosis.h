// Points at the line of the user's file that is at fault, from what compilers and runtimes print.
#pragma once

#include <future>

#include "plan.h"
#include "solution.h"

// The compiler's warnings, those about mere style last. Empty if there are none.
std::string warningsOf(const Solution& solution);

// The exception that ended a Java, Python or Node program, and the user's own frame. Or empty.
std::string exceptionIn(const std::string& errors, const Solution& solution);

// A second build of a C or C++ file, with AddressSanitizer and UBSan, made in the background. It
// finds nothing for other languages, or where those libraries are missing.
class Sanitizer {
 public:
  explicit Sanitizer(const Solution& solution);
  std::string findingOn(const Test& test, const Run& plain) const;

 private:
  const Solution& solution_;
  std::string binary_;
  std::shared_future<bool> isBuilt_;
};
