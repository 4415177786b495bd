// Reads what a compiler prints.
#pragma once

#include "../base/text.h"

// As GCC 10 and Clang 12 say of C++23.
bool knowsNoSuchStandard(const std::string& output);

// Of two failed builds of the file at `path`, whether the later one got past a line that stopped
// the earlier, and has no more errors in all.
bool gotFurther(const std::string& later, const std::string& earlier, const std::string& path);

// Whether it got past every such line.
bool gotPastAll(const std::string& later, const std::string& earlier, const std::string& path);

// Clang 14 quotes a source line with no gutter, so that it can look like a message of its own.
std::string withQuotesIndented(const std::string& output);

// The headers in support/ give a few things private names. This undoes that in a message.
std::string withUsersNames(const std::string& output);

// Of a failed build, whose error the warnings would bury.
std::string withoutWarnings(const std::string& output);

// The warnings, with those about unused things last. -Wsign-compare is left out: nearly every
// solution earns it, and it is hardly ever the fault.
Strings warningsIn(const std::string& output);
