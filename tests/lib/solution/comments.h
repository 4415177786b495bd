// Tells a program's code from its comments.
#pragma once

#include "program.h"

// Roughly so: it knows nothing of string literals. The lines keep their numbers.
Strings linesWithoutComments(const Program& program);
