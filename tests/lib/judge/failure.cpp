#include "failure.h"

#include "../problem/shrink.h"
#include "sanitizer.h"
#include "traits.h"

namespace {

int lineThatThrew(const Program& program, const Outcome& outcome) {
  const std::optional<Clue> exception = exceptionIn(outcome.run.errors, program);
  const bool couldBeAnyLine = !exception || isStackOverflow(*exception);
  return couldBeAnyLine ? 0 : exception->line;
}

bool failsAlike(const Program& program, const Outcome& other, const Outcome& failure) {
  if (other.verdict != failure.verdict) return false;
  if (failure.verdict == Verdict::kWrongAnswer) return true;
  if (overflowedStack(failure.run, failure.limits)) return true;  // it may meet either bound
  if (other.run.signal != failure.run.signal) return false;
  return lineThatThrew(program, other) == lineThatThrew(program, failure);
}

// A crash may lose the answers that were still in a buffer, so the output cannot tell. Halving
// finds the fewest grids from the start that crash alike.
std::size_t gridThatCrashes(const Trial& trial, const Outcome& crash) {
  const Grids grids = splitGrids(crash.test.input);
  std::size_t tooFew = 0;
  std::size_t enough = grids.size();
  while (tooFew + 1 < enough) {
    const std::size_t middle = (tooFew + enough) / 2;
    Grids start = grids;
    start.resize(middle);
    if (failsAlike(trial.program(), trial.tryInstead(crash, start), crash)) {
      enough = middle;
    } else {
      tooFew = middle;
    }
  }
  return enough - 1;
}

// For a wrong answer, the first that is wrong or missing; the last, if there is none.
std::size_t failingGrid(const Trial& trial, const Outcome& outcome) {
  if (outcome.verdict == Verdict::kRuntimeError) return gridThatCrashes(trial, outcome);
  const std::size_t last = split(outcome.test.expected).size() - 1;
  return std::min(countRightAnswers(outcome.run.output, outcome.test.expected), last);
}

// Nothing, if the input has no other grid.
std::optional<Outcome> tryAlone(const Trial& trial, const Outcome& failure, std::size_t grid) {
  const Grids grids = splitGrids(failure.test.input);
  if (grids.size() == 1) return std::nullopt;
  return trial.tryInstead(failure, Grids{grids[grid]});
}

// It brings in no special case, where the program might meet another bug.
Shrunk shrinkInput(const Trial& trial, const Outcome& failure) {
  const Problem& problem = trial.problem();
  const double seconds = std::max(10.0, 2 * trial.rules().limits.seconds);
  const Traits atFirst = traitsOf(problem, failure.test);
  return shrink(problem, splitGrids(failure.test.input), seconds, [&](const Grids& grids) {
    const Test smaller = testOf(problem, failure.test.name, grids);
    if (hasNewTrait(traitsOf(problem, smaller), atFirst)) return false;
    trial.rules().onProgress({Progress::Task::kShrinking, smaller.name, smaller.input.size()});
    return failsAlike(trial.program(), trial.tryInstead(failure, smaller), failure);
  });
}

void makeSmall(const Trial& trial, Failure& failure) {
  const Program& program = trial.program();
  Outcome& outcome = failure.outcome;
  const std::optional<Outcome> alone = tryAlone(trial, outcome, failingGrid(trial, outcome));
  if (alone && failsAlike(program, *alone, outcome)) outcome = *alone;

  const Shrunk shrunk = shrinkInput(trial, outcome);
  failure.shrinkingRanOutOfTime = shrunk.ranOutOfTime;
  const Outcome smallest = trial.tryInstead(outcome, shrunk.grids);
  if (failsAlike(program, smallest, outcome)) outcome = smallest;  // a flaky one may not fail twice

  failure.grid = failingGrid(trial, outcome);
  const std::optional<Outcome> aloneAtLast = tryAlone(trial, outcome, failure.grid);
  failure.isGridRightAlone = aloneAtLast && aloneAtLast->passed();
}

std::optional<Clue> tryOnSmallStack(const Program& program, const Outcome& failure) {
  if (failure.verdict != Verdict::kMemoryLimit) return std::nullopt;
  const Run run = program.runOnSmallStack(failure.test.input, failure.limits);
  std::optional<Clue> exception = exceptionIn(run.errors, program);
  if (!exception || !isStackOverflow(*exception)) return std::nullopt;
  return exception;
}

}  // namespace

Failure examineFailure(const Trial& trial, const Sanitizer& sanitizer, const Outcome& outcome) {
  const Program& program = trial.program();
  Failure failure{outcome};
  // A smaller input would only be one that it finishes.
  if (!isOverLimit(outcome.verdict) && !outcome.run.stalled) {
    makeSmall(trial, failure);
  } else if (outcome.verdict == Verdict::kWrongAnswer) {
    failure.grid = failingGrid(trial, outcome);
  }

  const Outcome& shown = failure.outcome;
  if (!shown.overranAtWork()) failure.ending = examineEnding(trial, shown);
  failure.exception = exceptionIn(shown.run.errors, program);
  failure.overflowOnSmallStack = tryOnSmallStack(program, shown);
  failure.sanitizer = sanitizer.findingOn(shown.test.input, shown.run, shown.limits);
  return failure;
}

bool showsStackOverflow(const Failure& failure) {
  const auto namesIt = [](const std::optional<Clue>& clue) {
    return clue && isStackOverflow(*clue);
  };
  if (overflowedStack(failure.outcome.run, failure.outcome.limits)) return true;
  return namesIt(failure.exception) || namesIt(failure.overflowOnSmallStack) ||
         namesIt(failure.sanitizer.report);
}
