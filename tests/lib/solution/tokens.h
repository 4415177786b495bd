// Tells a program's code from its comments.
#pragma once

#include "program.h"

// The whole text, cut into comments, literals, names and single bytes.
Strings tokensOf(const std::string& text, bool hasCommentsOfC = true);
bool isComment(const std::string& token);

// The lines keep their numbers.
Strings linesWithoutComments(const Program& program);

// Those lines with no blanks, but for a space between two words. An empty line comes first, so
// that in linesOf each has its number for an index.
std::string compactCodeOf(const Program& program);
