// For libc++, which has no __lg, and whose __gcd takes only unsigned numbers.
#pragma once

#include <numeric>  // with its own __gcd, before that name is taken

#define __gcd gcd_as_in_gcc

namespace std {

template <class Number>
constexpr Number __gcd(Number a, Number b) {
  return b == 0 ? a : __gcd(b, Number(a % b));
}

template <class Number>
constexpr Number __lg(Number value) {
  return Number(63 - __builtin_clzll(value));
}

}  // namespace std
