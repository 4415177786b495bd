// Searching on several cores, and for a bounded time.
#pragma once

#include <chrono>
#include <functional>

// The lowest i below `count` for which holds(i), or `count`. It tries several at once, one to a
// core and at most four, yet the result is that of trying them in order.
std::size_t firstWhere(std::size_t count, const std::function<bool(std::size_t)>& holds);

// On a busy machine it waits longer, until this process and its children have had that much CPU
// time too. Otherwise the machine's load would decide what a report says.
class Deadline {
 public:
  explicit Deadline(double seconds);

  bool hasPassed() const;

 private:
  double seconds_;
  std::chrono::steady_clock::time_point start_;
  double cpuSecondsAtStart_;
};
