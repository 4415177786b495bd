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

Strings tipsThatFit(const Program& program) {
  const std::string code = join(split(join(linesWithoutComments(program), "\n")), "");
  const auto isInCode = [&](const std::string& sign) { return contains(code, sign); };
  Strings causes;
  for (const Tip& tip : program.language().habits.tips) {
    if (std::all_of(tip.signs.begin(), tip.signs.end(), isInCode)) causes.push_back(tip.cause);
  }
  return causes;
}

std::string showTime(const GrowthTest& test, const Outcome& timed) {
  const std::string time =
      timed.passed() ? inSeconds(timed.run.seconds) : "over " + inSeconds(timed.limits.seconds);
  const std::string input =
      test.describe(splitGrids(timed.test.input), std::stoi(timed.test.expected));
  return "  On " + input + ", it took " + time + ".\n";
}

std::string showCausesOfSlowness(const Trial& trial, const std::optional<Growth>& growth) {
  const GrowthTest& test = trial.problem().growthTest;
  const Strings tips = tipsThatFit(trial.program());
  if (!growth) {
    const Strings all = test.causesIfSteep + test.causesOfNeither + test.causesIfFlat + tips;
    return "More runs did not show whether its time grows " + test.growth + ".\n" +
           showGuesses(all);
  }
  const std::string times = showTime(test, growth->light) + showTime(test, growth->heavy);
  if (growth->isSteep) {
    const std::string finding = "Its time grows " + test.growth + ":\n" + times;
    return finding + showList("What usually causes that", test.causesIfSteep);
  }
  std::string finding = "Its time does not grow " + test.growth + ":\n" + times;
  finding += "Such a growth would make the second " + decimal(test.steepFrom) +
             " times the first, or more.\n";
  return finding +
         showList("The usual causes that remain, which may not be yours", tips + test.causesIfFlat);
}

Strings causesOnTinyInput(const Problem& problem, const Overrun& overrun) {
  const Outcome& longerTry = overrun.longerTry;
  const bool ranOutOfMemory = isOverMemory(longerTry.run, longerTry.limits);
  Strings causes;
  if (ranOutOfMemory) {
    causes.emplace_back("a loop that never ends and keeps adding to a queue");
  } else if (!longerTry.hasEnded()) {
    causes.emplace_back("a loop that never ends");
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
                                 ? showCausesOfSlowness(trial, overrun.growth)
                                 : showGuesses(problem.usualCausesOfMemoryUse);
  const std::string plain = harmless(forCaller(problem.plainSolution));
  return causes + "A plain solution that keeps to the limits: " + plain + "\n";
}
