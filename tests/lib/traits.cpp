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

bool hasNewTrait(const Problem& problem, const Test& test, const Test& other) {
  const auto isNew = [&](const Trait& trait) {
    return hasTrait(test, trait) && !hasTrait(other, trait);
  };
  return std::any_of(problem.traits.begin(), problem.traits.end(), isNew);
}

std::optional<Trait> findTellingTrait(Trial& trial, const Test& failing) {
  const std::vector<std::size_t> inputs = trial.smallInputs();
  const Deadline deadline(kSurveySeconds);
  for (const Trait& trait : trial.problem().traits) {
    if (!hasTrait(failing, trait)) continue;
    const auto isException = [&](const Outcome& outcome) {
      return hasTrait(outcome.test, trait) == outcome.passed();
    };
    if (trial.survey(inputs, isException, deadline)) continue;
    if (isSeenOftenEnough(trial, inputs, trait)) return trait;
  }
  return std::nullopt;
}
