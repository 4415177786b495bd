// Code leans on the headers that GCC 11's headers include in turn, and newer libraries include
// fewer.
#pragma once

#include <string>

// Writes stand-ins for the standard headers, to be searched first. Each includes the real one, and
// then what GCC 11's would have brought along.
void writeHeadersAsInGcc11(const std::string& folder);
