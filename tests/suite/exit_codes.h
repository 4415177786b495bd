// How a program of checks ends, for build/suite.
#pragma once

constexpr int kAllPassed = 0;
constexpr int kSomeFailed = 1;
constexpr int kNoSuchGroup = 3;
