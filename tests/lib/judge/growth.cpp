#include "growth.h"

namespace {

constexpr double kSecondsForTiming = 10;
constexpr double kLeastSteepSeconds = 0.25;  // a shorter time may be noise
constexpr double kLongPairSeconds = 2;       // the next pair, at thrice that, might not fit

// Runs one input at a time, and counts down the time that is left for all of them.
class Stopwatch {
 public:
  Stopwatch(const Trial& trial, double megabytes) : trial_(trial), megabytes_(megabytes) {}

  double secondsLeft() const { return secondsLeft_; }

  Outcome time(const Grids& grids, double mostSeconds) {
    const Problem& problem = trial_.problem();
    trial_.rules().onProgress({Progress::Task::kTiming, problem.summarise(grids)});
    Outcome outcome = trial_.tryAside(testOf(problem, "", grids), {mostSeconds, megabytes_});
    secondsLeft_ -= outcome.run.seconds;
    return outcome;
  }

 private:
  const Trial& trial_;
  double megabytes_;
  double secondsLeft_ = kSecondsForTiming;
};

// The start-up would hide the growth, so it is taken off. But it varies from run to run, and a
// remainder near zero would make any other time look steep.
double workIn(const Outcome& light, double startUp) {
  return std::max(light.run.seconds - startUp, light.run.seconds / 2);
}

bool wasStillWorking(const Outcome& outcome) {
  return outcome.verdict == Verdict::kTimeLimit && !outcome.run.stalled;
}

}  // namespace

// A small pair is enough to show a steep growth, and all that a very slow program can finish. A
// flat one counts only on a pair that is as large as there is time for.
std::optional<Growth> measureGrowth(const Trial& trial, double megabytes) {
  const GrowthTest& test = trial.problem().growthTest;
  Stopwatch stopwatch(trial, megabytes);
  const Outcome open = stopwatch.time({trial.problem().openGrid}, kLongPairSeconds);
  if (!open.passed()) return std::nullopt;
  const double startUp = open.run.seconds;

  for (int pair = 0; pair < test.pairs && stopwatch.secondsLeft() > 0; ++pair) {
    const Outcome light =
        stopwatch.time(test.generate(pair, Load::kLight), stopwatch.secondsLeft() / 2);
    if (!light.passed()) break;
    const double work = workIn(light, startUp);
    const double flatUpTo = startUp + test.flatUpTo * work;
    const double steepFrom = std::max(startUp + test.steepFrom * work, kLeastSteepSeconds);

    const double allowed = std::min(steepFrom, stopwatch.secondsLeft());
    const Outcome heavy = stopwatch.time(test.generate(pair, Load::kHeavy), allowed);
    if (wasStillWorking(heavy) && allowed == steepFrom) return Growth{true, light, heavy};
    if (!heavy.passed()) break;

    const bool outweighsStartUp = light.run.seconds > 2 * startUp;
    const bool isLong = light.run.seconds + heavy.run.seconds > kLongPairSeconds;
    const bool isLargeEnough = pair == test.pairs - 1 || (outweighsStartUp && isLong);
    if (isLargeEnough && heavy.run.seconds <= flatUpTo) return Growth{false, light, heavy};
  }
  return std::nullopt;
}
