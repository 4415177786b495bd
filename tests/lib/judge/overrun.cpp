#include "overrun.h"

#include "tiny_overrun.h"

namespace {

bool isTinyInput(Trial& trial, std::size_t index) {
  return trial.problem().isTiny(splitGrids(trial.testAt(index).input));
}

std::optional<std::size_t> findTinyOverLimit(Trial& trial) {
  std::vector<std::size_t> tiny;
  for (const std::size_t index : trial.smallInputs()) {
    if (isTinyInput(trial, index)) tiny.push_back(index);
  }
  const auto isOver = [](const Outcome& outcome) { return isOverLimit(outcome.verdict); };
  return trial.survey(tiny, isOver, Deadline(kSurveySeconds));
}

// There is none when only the user's own input is judged.
std::optional<std::size_t> heaviestLikeContest(const Plan& plan) {
  std::optional<std::size_t> last;
  for (std::size_t index = 0; index < plan.size(); ++index) {
    if (plan[index].isInFirstStage()) last = index;
  }
  return last;
}

std::optional<Overrun> confirm(Trial& trial, std::size_t index, Overrun::Kind kind) {
  const std::optional<Outcome> longerTry = trial.confirmOverLimit(index);
  const Outcome& outcome = trial.outcomeAt(index);
  if (!longerTry || !isOverLimit(outcome.verdict)) return std::nullopt;
  Overrun overrun{kind, outcome, *longerTry};
  overrun.shape = trial.plan()[index].shape;
  return overrun;
}

// A small input that is over a limit is easier to work with than the heaviest, so it is shown.
void turnToSmallInput(Trial& trial, std::size_t index, Overrun& overrun) {
  std::optional<Overrun> onSmall = confirm(trial, index, Overrun::Kind::kAsInputGrows);
  if (!onSmall) return;
  onSmall->failedHeaviest = overrun.outcome;
  overrun = *onSmall;
}

void surveyForOtherFaults(Trial& trial, Overrun& overrun) {
  const std::vector<std::size_t> inputs = trial.smallInputs();
  const auto fails = [](const Outcome& outcome) { return !outcome.passed(); };
  const std::optional<std::size_t> failing = trial.survey(inputs, fails, Deadline(kSurveySeconds));
  if (failing) {
    const Outcome& outcome = trial.outcomeAt(*failing);  // a second run may change it
    const bool grows = overrun.kind == Overrun::Kind::kAsInputGrows;
    if (grows && isOverLimit(outcome.verdict)) turnToSmallInput(trial, *failing, overrun);
    if (outcome.failedOtherwise()) overrun.otherFailure = outcome;
  }
  overrun.wasSurveyed = !inputs.empty();
}

// The heaviest input comes before the failing one. A time that is just over the limit, on whichever
// input first got there, would tell little and change from run to run.
std::optional<Overrun> confirmOnLargerInput(Trial& trial, std::size_t index) {
  const std::optional<std::size_t> heaviest = heaviestLikeContest(trial.plan());
  if (!heaviest) return confirm(trial, index, Overrun::Kind::kOnThisInput);

  const std::optional<Outcome>& onHeaviest = trial.outcomes()[*heaviest];
  if (!onHeaviest || isOverLimit(onHeaviest->verdict)) {
    std::optional<Overrun> growing = confirm(trial, *heaviest, Overrun::Kind::kAsInputGrows);
    if (growing || index == *heaviest) return growing;
  }
  std::optional<Overrun> overrun = confirm(trial, index, Overrun::Kind::kOnThisInput);
  if (overrun && trial.outcomeAt(*heaviest).passed()) overrun->passedHeaviest = onHeaviest;
  return overrun;
}

Ending endingOf(const Trial& trial, const Outcome& longerTry) {
  return isOverLimit(longerTry.verdict) ? examineEnding(trial, longerTry) : Ending{};
}

std::optional<Overrun> examineOnTinyInput(Trial& trial, std::size_t index) {
  std::optional<Overrun> overrun = confirm(trial, index, Overrun::Kind::kOnTinyInput);
  if (!overrun) return std::nullopt;
  overrun->otherFailure = findFaultBesideLimit(trial);
  overrun->ending = endingOf(trial, overrun->longerTry);
  if (overrun->ending.followsAnswers()) return overrun;
  overrun->mayWalkEveryPath = mayWalkEveryPath(trial, overrun->outcome.test);
  overrun->mayHaveFixedCost = mayHaveFixedCost(trial);
  return overrun;
}

}  // namespace

std::optional<Overrun> examineOverrun(Trial& trial, std::size_t index) {
  if (isTinyInput(trial, index)) return examineOnTinyInput(trial, index);
  if (const std::optional<std::size_t> tiny = findTinyOverLimit(trial)) {
    std::optional<Overrun> overrun = examineOnTinyInput(trial, *tiny);
    if (overrun) return overrun;
  }
  std::optional<Overrun> overrun = confirmOnLargerInput(trial, index);
  if (!overrun) return std::nullopt;
  surveyForOtherFaults(trial, *overrun);
  overrun->ending = endingOf(trial, overrun->longerTry);
  const bool isSlow = overrun->outcome.verdict == Verdict::kTimeLimit;
  if (isSlow && !overrun->ending.followsAnswers()) {
    overrun->growth = measureGrowth(trial, overrun->longerTry);
  }
  return overrun;
}
