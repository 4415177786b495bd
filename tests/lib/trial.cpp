#include "trial.h"

#include "parallel.h"

Trial::Trial(const Problem& problem, const Program& program, Plan plan, Rules rules)
    : problem_(problem),
      program_(program),
      plan_(std::move(plan)),
      rules_(rules),
      outcomes_(plan_.size()) {}

// The usual limit was set for the contest's data, and a full-size extreme can be twice the work.
Limits Trial::limitsOn(const Test& test, Stage stage) const {
  Limits limits = rules_.limits;
  if (!rules_.isUsualTime || stage == Stage::kLikeContest) return limits;
  if (problem_.isFullSize(splitGrids(test.input).at(0))) limits.seconds *= 2;
  return limits;
}

Outcome Trial::attempt(Outcome outcome) const {
  outcome.run = program_.run(outcome.test.input, outcome.limits);
  outcome.verdict = verdictOn(outcome.run, outcome.test.expected, outcome.limits);
  return outcome;
}

Outcome Trial::tryInstead(const Outcome& earlier, const Grids& grids) const {
  const Test test = testOf(problem_, earlier.test.name, grids);
  return attempt({test, earlier.stage, earlier.origin, earlier.limits});
}

const Outcome& Trial::runPlanned(std::size_t index, const Test& test) {
  const PlannedTest& planned = plan_[index];
  const Limits limits = limitsOn(test, planned.stage);
  return outcomes_[index].emplace(attempt({test, planned.stage, planned.origin, limits}));
}

// The index of the first input from `first` on that fails, or the size of the plan.
std::size_t Trial::findFailureFrom(std::size_t first) {
  const auto fails = [&](std::size_t index) {
    rules_.onProgress({Progress::Task::kTesting, plan_[index].name, index + 1, plan_.size()});
    return !runPlanned(index, plan_[index].make()).passed();
  };
  // The very first input runs alone, so that a saved counterexample's verdict waits for no other.
  if (first == 0 && fails(0)) return 0;
  const std::size_t rest = std::max<std::size_t>(first, 1);
  return rest + firstWhere(plan_.size() - rest, [&](std::size_t i) { return fails(rest + i); });
}

Outcome Trial::tryWithMore(Outcome outcome) const {
  rules_.onProgress({Progress::Task::kTryingAgain, outcome.test.name});
  outcome.limits.seconds = std::min(5 * outcome.limits.seconds, outcome.limits.seconds + 10);
  outcome.limits.megabytes *= 2;
  return attempt(outcome);
}

std::optional<FirstFailure> Trial::runUntilFailure() {
  std::size_t index = findFailureFrom(0);
  while (index < plan_.size()) {
    Outcome& outcome = outcomes_[index].value();
    if (!isOverLimit(outcome.verdict) || outcome.run.stalled) return {{outcome, std::nullopt}};

    // Cores that share a cache slow each other down. So if it keeps to the limits when it runs on
    // its own, that run is the one that counts.
    const Outcome second = tryWithMore(outcome);
    if (isOverTime(second.run, outcome.limits) || isOverMemory(second.run, outcome.limits)) {
      return {{outcome, second}};
    }
    outcome.run = second.run;
    outcome.verdict = second.verdict;
    if (!outcome.passed()) return {{outcome, std::nullopt}};
    index = findFailureFrom(index + 1);
  }
  return std::nullopt;
}

std::vector<Outcome> Trial::surveySmallInputs() {
  constexpr double kSurveySeconds = 10;
  struct Small {
    std::size_t index;
    Test test;
  };
  std::vector<Small> inputs;
  for (std::size_t index = 0; index < plan_.size(); ++index) {
    if (plan_[index].scale != Scale::kSmall) continue;
    const std::optional<Outcome>& earlier = outcomes_[index];
    inputs.push_back({index, earlier ? earlier->test : plan_[index].make()});
  }
  std::stable_sort(inputs.begin(), inputs.end(), [](const Small& a, const Small& b) {
    return a.test.input.size() < b.test.input.size();
  });

  const Deadline deadline(kSurveySeconds);
  firstWhere(inputs.size(), [&](std::size_t i) {
    rules_.onProgress({Progress::Task::kSurveying, inputs[i].test.name, i + 1, inputs.size()});
    if (!outcomes_[inputs[i].index]) runPlanned(inputs[i].index, inputs[i].test);
    return deadline.hasPassed();
  });

  std::vector<Outcome> surveyed;
  for (const Small& small : inputs) {
    const std::optional<Outcome>& outcome = outcomes_[small.index];
    if (outcome) surveyed.push_back(*outcome);
  }
  return surveyed;
}
