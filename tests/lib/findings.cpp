#include "findings.h"

#include "parallel.h"
#include "shrink.h"

namespace {

// ---- A wrong answer or a runtime error ----------------------------------------------------------

bool failsAlike(const Outcome& other, const Outcome& failure) {
  if (other.verdict != failure.verdict) return false;
  if (failure.verdict == Verdict::kWrongAnswer) return true;
  return other.run.signal == failure.run.signal || overflowedStack(failure.run, failure.limits);
}

// A wrong answer among several: the run of its grid alone. Otherwise nothing.
std::optional<Outcome> tryWrongGridAlone(const Trial& trial, const Outcome& failure) {
  const Grids grids = splitGrids(failure.test.input);
  if (failure.verdict != Verdict::kWrongAnswer || grids.size() == 1) return std::nullopt;
  return trial.tryInstead(failure, {grids[firstWrongGrid(failure)]});
}

// An ordinary input stays ordinary. In a special case, it might meet another bug.
Shrunk shrinkInput(const Trial& trial, const Outcome& failure) {
  const Problem& problem = trial.problem();
  const Grids grids = splitGrids(failure.test.input);
  const bool mustStayOrdinary = problem.allOrdinary(grids);
  const bool wasShrunkBefore = failure.origin == Origin::kSavedCounterexample;
  const double seconds = wasShrunkBefore ? 1 : std::max(10.0, 2 * trial.rules().limits.seconds);
  return shrink(problem, grids, seconds, [&](const Grids& smaller) {
    if (mustStayOrdinary && !problem.allOrdinary(smaller)) return false;
    const std::size_t bytes = problem.format(smaller).size();
    trial.rules().onProgress({Progress::Task::kShrinking, failure.test.name, bytes});
    return failsAlike(trial.tryInstead(failure, smaller), failure);
  });
}

void makeSmall(const Trial& trial, Failure& failure) {
  Outcome& outcome = failure.outcome;
  const std::optional<Outcome> alone = tryWrongGridAlone(trial, outcome);
  if (alone && failsAlike(*alone, outcome)) outcome = *alone;

  const Shrunk shrunk = shrinkInput(trial, outcome);
  failure.shrinkingRanOutOfTime = shrunk.ranOutOfTime;
  const Outcome smallest = trial.tryInstead(outcome, shrunk.grids);
  if (failsAlike(smallest, outcome)) outcome = smallest;  // a flaky program may not fail twice

  const std::optional<Outcome> aloneAtLast = tryWrongGridAlone(trial, outcome);
  failure.isWrongGridRightAlone = aloneAtLast && aloneAtLast->passed();
}

bool showsAnswersAmidText(const Outcome& outcome) {
  const bool isWrong = outcome.verdict == Verdict::kWrongAnswer;
  return isWrong && hasAnswersAmidText(outcome.run.output, outcome.test.expected);
}

std::optional<Clue> tryOnSmallStack(const Program& program, const Outcome& failure) {
  if (failure.verdict != Verdict::kMemoryLimit) return std::nullopt;
  const Run run = program.runOnSmallStack(failure.test.input, failure.limits);
  std::optional<Clue> exception = exceptionIn(run.errors, program);
  if (!exception || !isStackOverflow(*exception)) return std::nullopt;
  return exception;
}

Failure examineFailure(const Trial& trial, const Sanitizer& sanitizer, const Outcome& first) {
  const Program& program = trial.program();
  Failure failure{first, first.test.input.size()};
  const Outcome& outcome = failure.outcome;

  const int opener = lineThatOpensFile(first.run.errors, program);
  if (opener > 0 && program.readsNothingOf(first.test.input, first.limits)) {
    failure.lineThatOpensFile = opener;
    return failure;
  }

  // A smaller input would only be one that it finishes.
  if (!isOverLimit(first.verdict) && !first.run.stalled) makeSmall(trial, failure);
  failure.exception = exceptionIn(outcome.run.errors, program);
  failure.overflowOnSmallStack = tryOnSmallStack(program, outcome);
  failure.sanitizer = sanitizer.findingOn(outcome.test.input, outcome.run, outcome.limits);
  // Shrinking alone can make the numbers match by chance.
  failure.printsAnswersAmidText = showsAnswersAmidText(first) && showsAnswersAmidText(outcome);
  return failure;
}

// ---- Whether a special case is the reason -------------------------------------------------------

bool hasTrait(const Test& test, const Trait& trait) {
  const Grids grids = splitGrids(test.input);
  const Strings answers = split(test.expected);
  for (std::size_t i = 0; i < grids.size(); ++i) {
    if (trait.holdsFor(grids[i], std::stoi(answers.at(i)))) return true;
  }
  return false;
}

std::optional<TellingTrait> testTrait(const Trait& trait, const std::vector<Outcome>& outcomes) {
  TellingTrait telling{trait.name, 0, 0};
  for (const Outcome& outcome : outcomes) {
    const bool hasIt = hasTrait(outcome.test, trait);
    if (hasIt == outcome.passed()) return std::nullopt;
    std::size_t& count = hasIt ? telling.inputsWith : telling.inputsWithout;
    ++count;
  }
  if (telling.inputsWith < 2) return std::nullopt;  // one input has many traits
  return telling;
}

std::optional<TellingTrait> findTellingTrait(Trial& trial, const Outcome& failure) {
  if (failure.stage != Stage::kExtremes || failure.origin != Origin::kJudge) return std::nullopt;
  for (const Trait& trait : trial.problem().traits) {
    if (!hasTrait(failure.test, trait)) continue;
    std::optional<TellingTrait> telling = testTrait(trait, trial.surveySmallInputs());
    if (telling) return telling;
  }
  return std::nullopt;
}

// ---- Over a limit -------------------------------------------------------------------------------

std::optional<Outcome> largestPassed(const Trial& trial) {
  std::optional<Outcome> largest;
  for (const std::optional<Outcome>& outcome : trial.outcomes()) {
    if (!outcome || !outcome->passed()) continue;
    if (!largest || outcome->test.input.size() > largest->test.input.size()) largest = outcome;
  }
  return largest;
}

Slowness examineSlowness(Trial& trial, const Sanitizer& sanitizer, const Outcome& secondTry) {
  Slowness slowness{secondTry};
  for (const Outcome& outcome : trial.surveySmallInputs()) {
    ++slowness.smallInputs;
    if (outcome.passed()) {
      ++slowness.smallInputsRight;
    } else if (isOverLimit(outcome.verdict)) {
      if (!slowness.smallestUnfinished) slowness.smallestUnfinished = outcome;
    } else if (!slowness.smallFailure) {
      slowness.smallFailure = examineFailure(trial, sanitizer, outcome);
    }
  }
  slowness.largestFinished = largestPassed(trial);
  return slowness;
}

// ---- A pass -------------------------------------------------------------------------------------

std::optional<UndefinedBehaviour> probeAfterPass(const Trial& trial, const Sanitizer& sanitizer) {
  const Plan& plan = trial.plan();
  std::vector<SanitizerFinding> findings(plan.size());
  const std::size_t first = firstWhere(plan.size(), [&](std::size_t i) {
    if (plan[i].probe == Probe::kNo) return false;
    const Outcome& outcome = trial.outcomes()[i].value();
    findings[i] = sanitizer.findingOn(outcome.test.input, outcome.run, outcome.limits);
    return !findings[i].isEmpty();
  });
  if (first == plan.size()) return std::nullopt;
  return {{plan[first].name, findings[first]}};
}

}  // namespace

std::size_t firstWrongGrid(const Outcome& outcome) {
  const std::size_t last = split(outcome.test.expected).size() - 1;
  return std::min(countRightAnswers(outcome.run.output, outcome.test.expected), last);
}

Findings examine(Trial& trial) {
  const Sanitizer sanitizer(trial.program());
  const std::optional<FirstFailure> first = trial.runUntilFailure();
  Findings findings;
  if (!first) {
    findings.undefinedBehaviour = probeAfterPass(trial, sanitizer);
    return findings;
  }

  Failure& failure = findings.failure.emplace(examineFailure(trial, sanitizer, first->outcome));
  if (failure.lineThatOpensFile > 0) return findings;
  if (first->secondTry) {
    failure.exception = exceptionIn(first->secondTry->run.errors, trial.program());
    findings.slowness = examineSlowness(trial, sanitizer, *first->secondTry);
  } else if (!isOverLimit(failure.outcome.verdict)) {
    findings.trait = findTellingTrait(trial, failure.outcome);
  }
  return findings;
}
