// Runs a program on the inputs of a plan. It returns facts, and prints nothing.
#pragma once

#include <optional>

#include "../base/parallel.h"
#include "../problem/plan.h"
#include "../solution/program.h"
#include "verdict.h"

struct Outcome {
  Test test;
  Stage stage;
  Origin origin;
  Limits limits;
  Run run{};
  Verdict verdict = Verdict::kPassed;

  bool passed() const { return verdict == Verdict::kPassed; }
  bool failedOtherwise() const { return !passed() && !isOverLimit(verdict); }  // than by a limit
  bool hasEnded() const { return !isOverTimeOrMemory(run, limits); }
  bool overranAtWork() const { return isOverLimit(verdict) && !run.stalled; }  // and not asleep
  bool ranOutOfTime() const { return verdict == Verdict::kTimeLimit && !run.stalled; }
  double leastSeconds() const { return ranOutOfTime() ? limits.seconds : run.seconds; }  // it needs
};

// What is being done now, for whoever shows it.
struct Progress {
  enum class Task { kTesting, kTryingAgain, kSurveying, kTiming, kShrinking };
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

constexpr double kSurveySeconds = 10;

class Trial {
 public:
  Trial(const Problem& problem, const Program& program, Plan plan, Rules rules);

  const Problem& problem() const { return problem_; }
  const Program& program() const { return program_; }
  const Plan& plan() const { return plan_; }
  const Rules& rules() const { return rules_; }

  // One for each input of the plan; empty if that has not been run.
  const std::vector<std::optional<Outcome>>& outcomes() const { return outcomes_; }

  const Outcome& outcomeAt(std::size_t index);  // runs it, unless that has been done

  // The index of the first input from `first` on that fails, or the size of the plan.
  std::size_t findFailureFrom(std::size_t first);

  // Runs an input on its own, with more time and memory. Returns that run if it is over the first
  // limits. Otherwise it is the run that counts: cores that share a cache slow each other down.
  std::optional<Outcome> confirmOverLimit(std::size_t index);

  // The indexes of the small inputs, the smallest first.
  std::vector<std::size_t> smallInputs();

  // Runs these inputs in order, until one is the one sought or the time is up. Returns the first
  // such input among those that have been run.
  std::optional<std::size_t> survey(const std::vector<std::size_t>& indexes,
                                    const std::function<bool(const Outcome&)>& isSought,
                                    const Deadline& deadline);

  const Test& testAt(std::size_t index);

  // Runs another input in the place of an earlier one.
  Outcome tryInstead(const Outcome& earlier, const Test& test) const;
  Outcome tryInstead(const Outcome& earlier, const Grids& grids) const;

  // Runs the input of an experiment, which is no part of the plan.
  Outcome tryAside(const Test& test, Limits limits) const;

 private:
  Outcome notYetRun(std::size_t index);
  Outcome attempt(Outcome outcome) const;
  Limits moreThan(Limits limits) const;

  const Problem& problem_;
  const Program& program_;
  Plan plan_;
  Rules rules_;
  std::vector<std::optional<Test>> tests_;  // each is made once, when it is first needed
  std::vector<std::optional<Outcome>> outcomes_;
};
