// The special cases that an input has, and whether one of them is why it fails.
#pragma once

#include "trial.h"

bool hasTrait(const Test& test, const Trait& trait);

using Traits = std::vector<const Trait*>;  // in the problem's order
Traits traitsOf(const Problem& problem, const Test& test);

// Whether `traits` has one that `others` lacks.
bool hasNewTrait(const Traits& traits, const Traits& others);

// A trait of the failing input, such that of the small inputs which there was time to run, all with
// it fail and all without it pass.
std::optional<Trait> findTellingTrait(Trial& trial, const Test& failing);
