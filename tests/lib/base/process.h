// Runs a program on an input, within limits, and leaves nothing of it running.
#pragma once

#include "launch.h"
#include "text.h"

struct Limits {
  double seconds;    // of CPU time
  double megabytes;  // resident
  double stackMegabytes = megabytes;
};

// For runs that are not judged on speed: this only stops a hang.
constexpr Limits kGenerous{120, 4096, 8};

struct Job {
  Strings command;
  std::string folder = ".";
  bool canBeCapped = false;         // its address space: it reserves little more than it uses
  int mostMillisecondsSilent = -1;  // by the clock, before it is stopped; -1 for no such bound
};

struct Run : Usage {
  std::string output;
  std::string errors;    // only the last 256 KiB
  bool flooded = false;  // it was stopped for writing over 4 MiB of output
};

Run runJob(const Job& job, const std::string& input, Limits limits);
Run run(const Strings& command, const std::string& input = "", Limits limits = kGenerous);

struct WatchedRun : Run {
  bool hasRead;  // any of its input
};

WatchedRun runOnPipe(const Job& job, const std::string& input, Limits limits);  // see openPipe
WatchedRun runOnFile(const Job& job, const std::string& input, Limits limits);

// A descriptor from which `text` can be read. The caller closes it.
int openText(const std::string& text);
int openPipe(const std::string& text);  // of at most PIPE_BUF bytes
