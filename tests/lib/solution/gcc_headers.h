// Code leans on the headers that BOJ's headers include in turn, and other libraries include fewer.
#pragma once

#include <string>

// Writes stand-ins for the standard headers, to be searched first. Each includes the real one, and
// then what GCC 11's would have brought along. As C++23, BOJ has GCC 14, and so it is GCC 14's.
void writeHeadersAsAtBoj(const std::string& folder);
