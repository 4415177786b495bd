// What the launcher reports about one run.
#pragma once

#include <sys/resource.h>

constexpr int kUsageDescriptor = 3;

struct Usage {
  int exitCode = 0;  // -1 if a signal ended it
  int signal = 0;
  double seconds = 0;  // of CPU time, over all its processes and threads
  double wallSeconds = 0;
  double megabytes = 0;
  double stackMegabytes = 0;
  double grantedStackMegabytes = 0;  // less than was asked for, if the system has a cap
  bool stalled = false;              // it was stopped for waiting, not for working
  bool leftChildren = false;
  bool wasMemoryHeld = true;  // or else it could be neither watched nor capped as it ran
};

inline double cpuSecondsIn(const rusage& used) {
  const auto secondsOf = [](timeval time) {
    return double(time.tv_sec) + double(time.tv_usec) / 1e6;
  };
  return secondsOf(used.ru_utime) + secondsOf(used.ru_stime);
}
