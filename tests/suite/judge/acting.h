// Scripts that act out a fault.
#pragma once

#include "judging.h"

// A script that knows its $input, that input's first two numbers and the right $answers. A limit is
// met at once, by the signal that the system would send in the end.
inline std::string acting(const std::string& solver, const std::string& lines) {
  const std::string prologue = R"(#!/bin/sh
too_slow() { kill -XCPU $$; }
read first second
input=$(echo $first $second; cat)
answers=$(echo "$input" | SOLVER)
)";
  return executableOf("mine.sh", replaceAll(prologue, "SOLVER", solver) + lines + "\n");
}

inline std::string onLakes(const std::string& fault) {
  return acting(ourLake(), fault + "\necho \"$answers\"");
}

inline std::string onRooms(const std::string& fault) {
  return acting(ourRooms(), fault + "\necho \"$answers\"");
}

inline std::string scriptOf(const std::string& line) {
  return executableOf("mine.sh", "#!/bin/sh\n" + line + "\n");
}

// A shell's test of how many dirty cells the whole input has, such as "-gt 9".
inline std::string dirtIs(const std::string& comparison) {
  return R"([ $(echo "$input" | tr -cd '*' | wc -c) )" + comparison + " ]";
}
