#include "parallel.h"

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "launch.h"

namespace {

double cpuSecondsSoFar() {
  double seconds = 0;
  for (const auto whose : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage used{};
    getrusage(whose, &used);
    seconds += cpuSecondsIn(used);
  }
  return seconds;
}

}  // namespace

Deadline::Deadline(double seconds)
    : seconds_(seconds),
      start_(std::chrono::steady_clock::now()),
      cpuSecondsAtStart_(cpuSecondsSoFar()) {}

bool Deadline::hasPassed() const {
  constexpr double kMostStretch = 6;  // a program that sleeps uses no CPU time
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  if (elapsed.count() < seconds_) return false;
  if (elapsed.count() >= kMostStretch * seconds_) return true;
  return cpuSecondsSoFar() - cpuSecondsAtStart_ >= seconds_;
}

std::size_t firstWhere(std::size_t count, const std::function<bool(std::size_t)>& holds) {
  std::atomic<std::size_t> next{0};
  std::atomic<std::size_t> first{count};
  std::exception_ptr thrownAtFirst;
  std::mutex recording;
  const auto record = [&](std::size_t i, const std::exception_ptr& thrown) {
    const std::lock_guard<std::mutex> lock(recording);
    if (i > first) return;
    first = i;
    thrownAtFirst = thrown;
  };
  const auto work = [&] {
    for (std::size_t i = next++; i < first; i = next++) {
      try {
        if (holds(i)) record(i, nullptr);
      } catch (...) {
        record(i, std::current_exception());
      }
    }
  };

  const unsigned cores = std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
  std::vector<std::thread> helpers(cores - 1);
  for (std::thread& helper : helpers) helper = std::thread(work);
  work();
  for (std::thread& helper : helpers) helper.join();
  if (thrownAtFirst) std::rethrow_exception(thrownAtFirst);
  return first;
}
