#include "findings.h"

#include "sanitizer.h"
#include "traits.h"

namespace {

Findings findingsOnFailure(Trial& trial, const Sanitizer& sanitizer, const Outcome& outcome) {
  Findings findings;
  const Failure& failure = findings.failure.emplace(examineFailure(trial, sanitizer, outcome));
  const bool isUnlikeContest =
      outcome.stage == Stage::kExtremes && outcome.origin == Origin::kJudge;
  if (isUnlikeContest && !outcome.run.stalled) {
    findings.tellingTrait = findTellingTrait(trial, failure.outcome.test);
  }
  return findings;
}

Findings findingsOnOverrun(Trial& trial, const Sanitizer& sanitizer, const Overrun& overrun) {
  Findings findings;
  findings.overrun = overrun;
  Failure failure{overrun.outcome};
  const Outcome& longerTry = overrun.longerTry;
  const bool isOnlyHeavy = longerTry.passed() && overrun.outcome.verdict == Verdict::kTimeLimit;
  if (!isOnlyHeavy) failure = examineFailure(trial, sanitizer, overrun.outcome);
  failure.exception = exceptionIn(longerTry.run.errors, trial.program());
  findings.failure = failure;

  if (overrun.otherFailure) {
    findings.otherFailure = examineFailure(trial, sanitizer, *overrun.otherFailure);
  }
  if (overrun.kind == Overrun::Kind::kOnTinyInput) {
    findings.tellingTrait = findTellingTrait(trial, overrun.outcome.test);
  }
  return findings;
}

// Nothing, if the input passes on a second try.
std::optional<Findings> findingsOnInput(Trial& trial, const Sanitizer& sanitizer,
                                        std::size_t index) {
  if (trial.outcomeAt(index).overranAtWork()) {
    const std::optional<Overrun> overrun = examineOverrun(trial, index);
    if (overrun) return findingsOnOverrun(trial, sanitizer, *overrun);
  }
  const Outcome& last = trial.outcomeAt(index);
  if (last.passed()) return std::nullopt;
  return findingsOnFailure(trial, sanitizer, last);
}

// With its file missing, a program has nothing else to show.
Findings findingsOnMissingFile(const Outcome& outcome, UnreadStdin unread) {
  Findings findings;
  findings.failure = Failure{outcome};
  findings.failure->unreadStdin = unread;
  return findings;
}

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

Findings findingsOnTrial(Trial& trial, const Sanitizer& sanitizer) {
  std::size_t index = trial.findFailureFrom(0);
  while (index < trial.plan().size()) {
    const Outcome& outcome = trial.outcomeAt(index);
    const UnreadStdin unread = findUnreadStdin(trial, outcome);
    if (unread.opener > 0) return findingsOnMissingFile(outcome, unread);

    std::optional<Findings> findings = findingsOnInput(trial, sanitizer, index);
    if (findings) {
      findings->failure.value().unreadStdin = unread;
      return *findings;
    }
    index = trial.findFailureFrom(index + 1);
  }
  Findings findings;
  findings.undefinedBehaviour = probeAfterPass(trial, sanitizer);
  return findings;
}

}  // namespace

Findings examine(Trial& trial) {
  const Sanitizer sanitizer(trial.program());
  Findings findings = findingsOnTrial(trial, sanitizer);
  findings.forgottenHeaders = findForgottenHeaders(trial.program());
  findings.needsNewerFormat = needsNewerFormat(trial.program());
  findings.areSanitizersSkipped = sanitizer.isSkipped();
  return findings;
}
