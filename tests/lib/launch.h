// What the launcher reports about one run.
#pragma once

constexpr int kUsageDescriptor = 3;

struct Usage {
  int exitCode = 0;  // -1 if a signal ended it
  int signal = 0;
  double seconds = 0;  // of CPU time, over all its processes and threads
  double wallSeconds = 0, megabytes = 0, stackMegabytes = 0;
  bool stalled = false;  // it was stopped for waiting, not for working
  bool leftChildren = false;
};
