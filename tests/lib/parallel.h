// Searching on several cores, and for a bounded time.
#pragma once

#include <chrono>
#include <functional>

// The lowest i below `count` for which holds(i), or `count`. It tries several at once, one to a
// core and at most four, yet the result is that of trying them in order.
std::size_t firstWhere(std::size_t count, const std::function<bool(std::size_t)>& holds);

class Deadline {
 public:
  explicit Deadline(double seconds) : seconds_(seconds) {}

  bool hasPassed() const {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
    return elapsed.count() >= seconds_;
  }

 private:
  double seconds_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};
