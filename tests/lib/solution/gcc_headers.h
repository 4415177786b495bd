// Code leans on the headers that BOJ's headers include in turn, and other libraries include fewer.
#pragma once

#include "../base/text.h"

// Writes stand-ins for the standard headers, to be searched first. Each includes the real one, and
// then what BOJ's would have brought along: GCC 14's as C++23, and otherwise GCC 11's.
void writeHeadersAsAtBoj(const std::string& folder);

// ---- The facts, which the tests compare with g++-14 ---------------------------------------------

Strings headersWithStandIns();
std::string broughtAlongInGcc14(const std::string& header);  // as C++23
