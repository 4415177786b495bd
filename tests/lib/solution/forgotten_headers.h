// Other libraries declare names that a file never asked for, so it can build here and not at BOJ.
#pragma once

#include "program.h"

struct ForgottenHeader {
  std::string header;
  std::string name;  // one that the file needs from it
};

// Only for the standards that BOJ builds with GCC 11, and in a file with only common headers.
std::vector<ForgottenHeader> findForgottenHeaders(const Program& program);

// Whether it built as one of those standards, but needs format, which GCC 11 lacks.
bool needsNewerFormat(const Program& program);

// ---- The facts, which the tests compare with g++-11 ---------------------------------------------

struct NamesInGcc11 {
  std::string header;
  std::string names;
  std::string alsoIn;
  std::string alsoInCpp20{};

  bool comeWith(const Strings& headers, bool isCpp20) const;
};

Strings commonHeaders();
std::vector<NamesInGcc11> namesInGcc11();
