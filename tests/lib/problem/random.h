// Seeded random numbers.
#pragma once

#include <cstdint>
#include <initializer_list>

// A 64-bit linear congruential generator with Knuth's MMIX constants. The standard distributions
// differ between libraries; this gives the same inputs everywhere. For the same reason, no call may
// draw twice among its arguments, whose order is up to the compiler.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  int below(int bound) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    const std::uint64_t bestBits = state_ >> 32;
    return static_cast<int>(bestBits * bound >> 32);
  }

  int between(int low, int high) { return low + below(high - low + 1); }
  bool oneIn(int count) { return below(count) == 0; }

  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[below(static_cast<int>(choices.size()))];
  }

 private:
  std::uint64_t state_;
};
