#include "traits.h"

namespace {

bool isSeenOftenEnough(const Trial& trial, const std::vector<std::size_t>& inputs,
                       const Trait& trait) {
  int with = 0;
  int without = 0;
  for (const std::size_t index : inputs) {
    const std::optional<Outcome>& outcome = trial.outcomes()[index];
    if (!outcome) continue;
    int& count = hasTrait(outcome->test, trait) ? with : without;
    ++count;
  }
  return with >= 2 && without >= 2;  // one input has many traits
}

}  // namespace

bool hasTrait(const Test& test, const Trait& trait) {
  const Grids grids = splitGrids(test.input);
  const Strings answers = split(test.expected);
  for (std::size_t i = 0; i < grids.size(); ++i) {
    if (trait.holdsFor(grids[i], std::stoi(answers.at(i)))) return true;
  }
  return false;
}

Traits traitsOf(const Problem& problem, const Test& test) {
  Traits traits;
  for (const Trait& trait : problem.traits) {
    if (hasTrait(test, trait)) traits.push_back(&trait);
  }
  return traits;
}

bool hasNewTrait(const Traits& traits, const Traits& others) {
  return !std::includes(others.begin(), others.end(), traits.begin(), traits.end());
}

std::optional<Trait> findTellingTrait(Trial& trial, const Test& failing) {
  const Traits suspects = traitsOf(trial.problem(), failing);
  if (suspects.empty()) return std::nullopt;  // before any input is made for the survey
  const std::vector<std::size_t> inputs = trial.smallInputs();
  const Deadline deadline(kSurveySeconds);
  for (const Trait* const trait : suspects) {
    const auto isException = [&](const Outcome& outcome) {
      return hasTrait(outcome.test, *trait) == outcome.passed();
    };
    if (trial.survey(inputs, isException, deadline)) continue;
    if (isSeenOftenEnough(trial, inputs, *trait)) return *trait;
  }
  return std::nullopt;
}
