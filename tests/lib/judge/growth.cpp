#include "growth.h"

namespace {

using Slope = Growth::Slope;

constexpr double kSecondsForTiming = 10;
constexpr double kLeastTellingSeconds = 0.25;  // a shorter time may be noise
constexpr double kLongPairSeconds = 2;         // the next pair, at thrice that, might not fit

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

// A small pair is enough to show a steep growth, and all that a very slow program can finish. A
// milder one counts only on a pair that is as large as there is time for.
Growth timePairs(const GrowthTest& test, Stopwatch& stopwatch, double startUp) {
  std::vector<Outcome> lastPassed;
  bool wasLevel = false;
  for (int pair = 0; pair < test.pairs && stopwatch.secondsLeft() > 0; ++pair) {
    const Outcome light =
        stopwatch.time(test.generate(pair, Load::kLight), stopwatch.secondsLeft() / 2);
    if (!light.passed()) return {Slope::kUnknown, lastPassed + std::vector{light}, wasLevel};
    const auto secondsAt = [&](double ratio) { return startUp + ratio * workIn(light, startUp); };
    const double steepFrom = std::max(secondsAt(test.steepFrom), kLeastTellingSeconds);

    const double allowed = std::min(steepFrom, stopwatch.secondsLeft());
    const Outcome heavy = stopwatch.time(test.generate(pair, Load::kHeavy), allowed);
    const std::vector<Outcome> both{light, heavy};
    if (heavy.ranOutOfTime() && allowed == steepFrom) return {Slope::kSteep, both};
    if (!heavy.passed()) return {Slope::kUnknown, lastPassed + both, wasLevel};
    lastPassed = both;
    wasLevel = heavy.run.seconds <= secondsAt(test.levelUpTo);

    const bool outweighsStartUp = light.run.seconds > 2 * startUp;
    const bool isLong = light.run.seconds + heavy.run.seconds > kLongPairSeconds;
    const bool isLargeEnough = pair == test.pairs - 1 || (outweighsStartUp && isLong);
    if (!isLargeEnough) continue;
    const bool mayBeWarmUp = pair == 0;  // in so short a light run, it can hide a steep growth
    const bool isMild = heavy.run.seconds <= secondsAt(test.mildUpTo) && !mayBeWarmUp;
    if (wasLevel || isMild) return {Slope::kMild, both, wasLevel};
  }
  return {Slope::kUnknown, lastPassed, wasLevel};
}

// The longer try comes first: it ran alone, and for longest.
std::optional<Outcome> findRun(const Trial& trial, const Outcome& longerTry,
                               const std::function<bool(const Outcome&)>& isSought) {
  if (isSought(longerTry)) return longerTry;
  for (const std::optional<Outcome>& outcome : trial.outcomes()) {
    if (outcome && isSought(*outcome)) return outcome;
  }
  return std::nullopt;
}

// What a cell costs in the slower input of a pair, to hold other runs against.
class CellCost {
 public:
  CellCost(const std::vector<Outcome>& pair, double startUp)
      : cells_(areaOfFirstGrid(pair[0].test.input)),
        seconds_(std::max(pair[0].run.seconds, pair[1].run.seconds)),
        startUp_(startUp) {}

  // What the other input would take, were its cells so many times as costly.
  double secondsAt(double times, const Outcome& other) const {
    const double work = times * sizeRatioOf(other) * seconds_;
    return startUp_ + std::max(work, kLeastTellingSeconds);
  }

  bool isOver(double times, const Outcome& other) const {
    return isComparable(other) && other.leastSeconds() > secondsAt(times, other);
  }

 private:
  double sizeRatioOf(const Outcome& other) const {
    return areaOfFirstGrid(other.test.input) / cells_;
  }

  // Warming up swells a cell's cost in a much smaller grid, and cache misses in a much larger one.
  bool isComparable(const Outcome& other) const {
    constexpr double kMostSizeRatio = 3;
    if (other.stage != Stage::kLikeContest && other.origin != Origin::kUser) return false;
    const double sizeRatio = sizeRatioOf(other);
    return sizeRatio >= 1 / kMostSizeRatio && sizeRatio <= kMostSizeRatio;
  }

  double cells_;
  double seconds_;
  double startUp_;
};

// The runs so far may show it. If not, one that the limit cut short gets the time to show it, but
// only if it had already cost more than the pair: any other slow program would wait for nothing.
std::optional<Outcome> findUnevenRun(const Trial& trial, const Outcome& longerTry,
                                     const CellCost& cost, Stopwatch& stopwatch) {
  const auto isUneven = [&](const Outcome& run) { return cost.isOver(kUnevenFrom, run); };
  if (std::optional<Outcome> uneven = findRun(trial, longerTry, isUneven)) return uneven;

  const std::optional<Outcome> cutShort = findRun(trial, longerTry, [&](const Outcome& run) {
    const bool hadLongerTry = run.test.name == longerTry.test.name;
    return run.ranOutOfTime() && !hadLongerTry && cost.isOver(1, run);
  });
  if (!cutShort) return std::nullopt;
  const double unevenFrom = cost.secondsAt(kUnevenFrom, *cutShort);
  if (unevenFrom > stopwatch.secondsLeft()) return std::nullopt;
  Outcome again = stopwatch.time(splitGrids(cutShort->test.input), unevenFrom);
  if (!again.ranOutOfTime()) return std::nullopt;
  return again;
}

}  // namespace

Growth measureGrowth(const Trial& trial, const Outcome& longerTry) {
  const GrowthTest& test = trial.problem().growthTest;
  Stopwatch stopwatch(trial, longerTry.limits.megabytes);
  const Outcome open = stopwatch.time({trial.problem().openGrid}, kLongPairSeconds);
  if (!open.passed()) return {Slope::kUnknown, {open}};
  const double startUp = open.run.seconds;

  Growth growth = timePairs(test, stopwatch, startUp);
  if (growth.slope == Slope::kMild && !test.causesIfUneven.empty()) {
    growth.uneven = findUnevenRun(trial, longerTry, CellCost(growth.timed, startUp), stopwatch);
  }
  return growth;
}
