// The usual causes of a time or memory limit, less those that the runs have ruled out.
#include "../base/shell.h"
#include "../solution/comments.h"
#include "report_parts.h"

namespace {

std::string showList(const std::string& heading, const Strings& causes) {
  std::string text = heading + ":\n";
  for (const std::string& cause : causes) text += "  - " + cause + "\n";
  return text;
}

std::string showGuesses(const Strings& causes) {
  return showList("The usual causes, which may not be yours", causes);
}

constexpr const char* kEndlessLoop = "a loop that never ends";

std::string showResult(const Outcome& timed) {
  if (timed.run.stalled) return "it was asleep or waiting, and was stopped";
  if (timed.ranOutOfTime()) return "it took over " + inSeconds(timed.limits.seconds);
  const std::string time = inSeconds(timed.run.seconds);
  if (timed.passed()) return "it took " + time;
  return "it ended in a " + nameOf(timed.verdict) + ", after " + time;
}

std::string showTime(const GrowthTest& test, const Outcome& timed) {
  const std::string input =
      test.describe(splitGrids(timed.test.input), std::stoi(timed.test.expected));
  return "  On " + input + ", " + showResult(timed) + ".\n";
}

std::string showTimes(const GrowthTest& test, const Growth& growth) {
  std::string text = "It was timed on other inputs:\n";
  if (growth.slope == Growth::Slope::kSteep) text = "Its time grows " + test.growth + ":\n";
  for (const Outcome& timed : growth.timed) text += showTime(test, timed);
  if (!growth.uneven) return text;
  const bool isOwn = growth.uneven->origin == Origin::kUser;
  text += "Its time depends on the shape of the ice. Per cell, ";
  text += isOwn ? "yours" : "ice like the contest's";
  text += " is over " + decimal(kUnevenFrom) + " times as costly:\n";
  return text + showTime(test, *growth.uneven);
}

// What the source shows comes first, and then what the times point to.
Causes causesInOrder(const Trial& trial, const Growth& growth, const std::string& code) {
  const GrowthTest& test = trial.problem().growthTest;
  if (growth.slope == Growth::Slope::kSteep) return test.causesIfSteep;
  const bool isLevel = growth.slope == Growth::Slope::kLevel;
  Causes seen;
  Causes unseen;
  for (const Cause& tip : trial.program().language().habits.tips) {
    Causes& kind = tip.hasSigns && tip.hasSigns(code) ? seen : unseen;
    kind.push_back(tip);
  }
  Causes causes = seen;
  if (growth.uneven) causes = causes + test.causesIfUneven;
  if (!isLevel) causes = causes + test.causesIfSteep;
  if (!growth.isAtMostMild()) causes = causes + test.causesThatExplode;
  causes = causes + unseen + test.otherCauses;
  return growth.uneven ? causes : causes + test.causesIfUneven;
}

std::string showCausesOfSlowness(const Trial& trial, const Overrun& overrun) {
  const Program& program = trial.program();
  const std::string code = compactCodeOf(program);
  Strings causes;
  for (const Cause& cause : causesInOrder(trial, overrun.growth, code)) {
    const bool mayFit = !cause.hasSigns || !program.solution().isSource || cause.hasSigns(code);
    if (mayFit) causes.push_back(cause.text);
  }
  if (overrun.growth.mayBeHang || !overrun.longerTry.hasEnded()) causes.emplace_back(kEndlessLoop);
  const bool isSteep = overrun.growth.slope == Growth::Slope::kSteep;
  const std::string list =
      isSteep ? showList("What usually causes that", causes) : showGuesses(causes);
  return showTimes(trial.problem().growthTest, overrun.growth) + list;
}

Strings causesOnTinyInput(const Problem& problem, const Overrun& overrun) {
  const Outcome& longerTry = overrun.longerTry;
  const bool ranOutOfMemory = isOverMemory(longerTry.run, longerTry.limits);
  Strings causes;
  if (ranOutOfMemory) {
    causes.emplace_back("a loop that never ends and keeps adding to a queue");
  } else if (!longerTry.hasEnded()) {
    causes.emplace_back(kEndlessLoop);
  }
  if (overrun.mayWalkEveryPath) causes.push_back(problem.walkingEveryPath);
  if (overrun.mayHaveFixedCost && (longerTry.hasEnded() || ranOutOfMemory)) {
    causes.emplace_back("a cost that every run pays, such as start-up or huge arrays");
  }
  return causes;
}

}  // namespace

std::string showCausesOnTinyInput(const Problem& problem, const Overrun& overrun) {
  const Strings causes = causesOnTinyInput(problem, overrun);
  if (causes.empty() || overrun.ending.mayTakeEndMarkForGrid) return "";
  if (causes.size() == 1) return "On so small an input, the usual cause is " + causes[0] + ".\n";
  return showList("On so small an input, the usual causes are", causes);
}

std::string showUsualCauses(const Trial& trial, const Overrun& overrun) {
  const Problem& problem = trial.problem();
  const std::string causes = overrun.outcome.verdict == Verdict::kTimeLimit
                                 ? showCausesOfSlowness(trial, overrun)
                                 : showGuesses(problem.usualCausesOfMemoryUse);
  const std::string plain = harmless(forCaller(problem.plainSolution));
  return causes + "A plain solution that keeps to the limits: " + plain + "\n";
}
