// BOJ builds C++23 with GCC 14, whose library has names that older ones lack.
#pragma once

#include "program.h"

// One that the file uses, that its builds complain of, and that is not there as C++23. Or "".
std::string findNameTooNew(const Program& program, const std::string& errors);
