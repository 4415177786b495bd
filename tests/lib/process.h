// Runs a program on an input, within limits, and leaves nothing of it running.
#pragma once

#include "launch.h"
#include "text.h"

struct Limits {
  double seconds = 1;  // of wall-clock time
  double megabytes = 256;
};

// For runs that are not judged on speed: this only stops a hang.
constexpr Limits kGenerous{60, 4096};

struct Run : Usage {
  std::string output;
  std::string errors;    // only the last 16 KiB
  bool flooded = false;  // it was stopped for writing over 4 MiB of output
};

Run run(const Strings& command, const std::string& input, Limits limits = kGenerous);

inline Strings shell(const std::string& line) { return {"/bin/sh", "-c", line}; }

// A descriptor from which `text` can be read. The caller closes it.
int openText(const std::string& text);
