// Runs a program on an input, within limits, and leaves nothing of it running.
#pragma once

#include <functional>

#include "launch.h"
#include "text.h"

struct Limits {
  double seconds, megabytes;  // CPU time and resident memory
  double stackMegabytes = megabytes;
};

// For runs that are not judged on speed: this only stops a hang.
constexpr Limits kGenerous{120, 4096, 8};

struct Run : Usage {
  std::string output;
  std::string errors;    // only the last 256 KiB
  bool flooded = false;  // it was stopped for writing over 4 MiB of output
};

Run run(const Strings& command, const std::string& input, Limits limits = kGenerous);

inline Strings shell(const std::string& line) { return {"/bin/sh", "-c", line}; }

// A descriptor from which `text` can be read. The caller closes it.
int openText(const std::string& text);
int openPipe(const std::string& text);  // of at most PIPE_BUF bytes

// The lowest i below `count` for which holds(i), or `count`. It tries several at once, one to a
// core and at most four, yet the result is that of trying them in order.
std::size_t firstWhere(std::size_t count, const std::function<bool(std::size_t)>& holds);
