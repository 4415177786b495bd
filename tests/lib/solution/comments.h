// Tells a program's code from its comments.
#pragma once

#include "program.h"

// Roughly so: it knows nothing of string literals. The lines keep their numbers.
Strings linesWithoutComments(const Program& program);

// Those lines with no blanks, but for a space between two words.
std::string compactCodeOf(const Program& program);
