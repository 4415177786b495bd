// What the launcher reports about one run.
#pragma once

constexpr int kUsageDescriptor = 3;

struct Usage {
  int exitCode = 0;  // -1 if a signal ended it
  int signal = 0;
  double seconds = 0, megabytes = 0;
  bool leftChildren = false;
};
