// Reads what a compiler prints.
#pragma once

#include "../base/text.h"

// Which of the failed builds of the file at `path` to show: the last that got further than every
// one before it.
std::size_t furthestOf(const Strings& outputs, const std::string& path);

// Clang 14 quotes a source line with no gutter, so that it can look like a message of its own.
std::string withQuotesIndented(const std::string& output);

// The headers in support/ give a few things private names. This undoes that in a message.
std::string withUsersNames(const std::string& output);

// Of a failed build, whose error the warnings would bury.
std::string withoutWarnings(const std::string& output);

// The warnings, with those about unused things last. -Wsign-compare is left out: nearly every
// solution earns it, and it is hardly ever the fault.
Strings warningsIn(const std::string& output);
