// A usual cause of slowness.
#pragma once

#include "text.h"

struct Cause {
  std::string text;

  // Whether a program's code shows the construct that it needs. Null if it needs none. The code
  // has no comments, and no blanks but line ends and a space between two words.
  bool (*hasSigns)(const std::string& code) = nullptr;
};

using Causes = std::vector<Cause>;
