#include "trial.h"

Trial::Trial(const Problem& problem, const Program& program, Plan plan, Rules rules)
    : problem_(problem),
      program_(program),
      plan_(std::move(plan)),
      rules_(rules),
      tests_(plan_.size()),
      outcomes_(plan_.size()) {}

const Test& Trial::testAt(std::size_t index) {
  std::optional<Test>& test = tests_[index];
  if (!test) test = plan_[index].make();
  return *test;
}

// The usual limit was set for the contest's data, and a full-size extreme can be twice the work.
Outcome Trial::notYetRun(std::size_t index) {
  Outcome outcome{testAt(index), plan_[index].stage, plan_[index].origin, rules_.limits};
  if (!rules_.isUsualTime || outcome.stage == Stage::kLikeContest) return outcome;
  if (isFullSize(problem_, outcome.test.input)) outcome.limits.seconds *= 2;
  return outcome;
}

Outcome Trial::attempt(Outcome outcome) const {
  outcome.run = program_.run(outcome.test.input, outcome.limits);
  outcome.verdict = verdictOn(outcome.run, outcome.test.expected, outcome.limits);
  return outcome;
}

const Outcome& Trial::outcomeAt(std::size_t index) {
  std::optional<Outcome>& outcome = outcomes_[index];
  if (!outcome) outcome = attempt(notYetRun(index));
  return *outcome;
}

Outcome Trial::tryInstead(const Outcome& earlier, const Test& test) const {
  return attempt({test, earlier.stage, earlier.origin, earlier.limits});
}

Outcome Trial::tryInstead(const Outcome& earlier, const Grids& grids) const {
  return tryInstead(earlier, testOf(problem_, earlier.test.name, grids));
}

Outcome Trial::tryAside(const Test& test, Limits limits) const {
  return attempt({test, Stage::kExtremes, Origin::kJudge, limits});
}

std::size_t Trial::findFailureFrom(std::size_t first) {
  const auto fails = [&](std::size_t index) {
    rules_.onProgress({Progress::Task::kTesting, plan_[index].name, index + 1, plan_.size()});
    return !outcomeAt(index).passed();
  };
  // The very first input runs alone, so that a verdict on the sample waits for no other.
  if (first == 0 && fails(0)) return 0;
  const std::size_t rest = std::max<std::size_t>(first, 1);
  return rest + firstWhere(plan_.size() - rest, [&](std::size_t i) { return fails(rest + i); });
}

// Never less than the language's own: under a very low limit, a runtime cannot even start.
Limits Trial::moreThan(Limits limits) const {
  const Limits usual = program_.language().limits;
  const double longer = std::min(7 * limits.seconds, limits.seconds + 10);
  limits.seconds = std::max(longer, usual.seconds);
  limits.megabytes = std::max(2 * limits.megabytes, usual.megabytes);
  return limits;
}

std::optional<Outcome> Trial::confirmOverLimit(std::size_t index) {
  rules_.onProgress({Progress::Task::kTryingAgain, plan_[index].name});
  Outcome judged = notYetRun(index);
  Outcome longer = judged;
  longer.limits = moreThan(judged.limits);
  longer = attempt(longer);

  const Run& run = longer.run;
  const bool isOver = isOverTimeOrMemory(run, judged.limits);
  judged.run = run;
  judged.verdict = verdictOn(run, judged.test.expected, judged.limits);
  if (!isOver || !outcomes_[index]) outcomes_[index] = judged;
  if (!isOver) return std::nullopt;
  return longer;
}

std::vector<std::size_t> Trial::smallInputs() {
  std::vector<std::size_t> indexes;
  for (std::size_t index = 0; index < plan_.size(); ++index) {
    if (plan_[index].scale == Scale::kSmall) indexes.push_back(index);
  }
  std::stable_sort(indexes.begin(), indexes.end(), [&](std::size_t a, std::size_t b) {
    return testAt(a).input.size() < testAt(b).input.size();
  });
  return indexes;
}

std::optional<std::size_t> Trial::survey(const std::vector<std::size_t>& indexes,
                                         const std::function<bool(const Outcome&)>& isSought,
                                         const Deadline& deadline) {
  firstWhere(indexes.size(), [&](std::size_t i) {
    if (deadline.hasPassed()) return true;
    rules_.onProgress({Progress::Task::kSurveying, plan_[indexes[i]].name, i + 1, indexes.size()});
    return isSought(outcomeAt(indexes[i]));
  });
  for (const std::size_t index : indexes) {
    const std::optional<Outcome>& outcome = outcomes_[index];
    if (outcome && isSought(*outcome)) return index;
  }
  return std::nullopt;
}
