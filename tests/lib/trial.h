// Runs a program on the inputs of a plan. It returns facts, and prints nothing.
#pragma once

#include <optional>

#include "plan.h"
#include "program.h"
#include "verdict.h"

struct Outcome {
  Test test;
  Stage stage;
  Origin origin;
  Limits limits;
  Run run{};
  Verdict verdict = Verdict::kPassed;

  bool passed() const { return verdict == Verdict::kPassed; }
};

struct FirstFailure {
  Outcome outcome;
  std::optional<Outcome> secondTry;  // with more time and memory, if it went over a limit
};

// What is being done now, for whoever shows it.
struct Progress {
  enum class Task { kTesting, kTryingAgain, kSurveying, kShrinking };
  Task task;
  std::string input;
  std::size_t count = 0;  // inputs begun; when shrinking, bytes left
  std::size_t total = 0;
};

struct Rules {
  Limits limits;
  bool isUsualTime;  // no TIME_LIMIT was given
  void (*onProgress)(const Progress&);
};

class Trial {
 public:
  Trial(const Problem& problem, const Program& program, Plan plan, Rules rules);

  const Problem& problem() const { return problem_; }
  const Program& program() const { return program_; }
  const Plan& plan() const { return plan_; }
  const Rules& rules() const { return rules_; }

  // One for each input of the plan; empty if that has not been run.
  const std::vector<std::optional<Outcome>>& outcomes() const { return outcomes_; }

  std::optional<FirstFailure> runUntilFailure();

  // Goes on through the small inputs, the smallest first, for a bounded time. Returns the outcomes
  // of all the small inputs that have been run, in that order.
  std::vector<Outcome> surveySmallInputs();

  // Runs another input in the place of an earlier one.
  Outcome tryInstead(const Outcome& earlier, const Grids& grids) const;

 private:
  Limits limitsOn(const Test& test, Stage stage) const;
  Outcome attempt(Outcome outcome) const;
  const Outcome& runPlanned(std::size_t index, const Test& test);
  std::size_t findFailureFrom(std::size_t first);
  Outcome tryWithMore(Outcome outcome) const;

  const Problem& problem_;
  const Program& program_;
  Plan plan_;
  Rules rules_;
  std::vector<std::optional<Outcome>> outcomes_;
};
