// The usual causes of a time or memory limit. No time and no sign in the source rules out a cause
// of slowness, so they only put those in order.
#include "../base/shell.h"
#include "../solution/searched_list.h"
#include "../solution/tokens.h"
#include "report_parts.h"

namespace {

std::string showList(const std::string& heading, const Strings& causes) {
  std::string text = heading + (causes.empty() ? ": none.\n" : ":\n");
  for (const std::string& cause : causes) text += "  - " + cause + "\n";
  return text;
}

constexpr const char* kGuesses = "The usual causes, which may not be yours";
constexpr const char* kEndlessLoop = "a loop that never ends";
constexpr const char* kSearchedList =
    "a list of cells or states that is searched, as by 'in' or find(): mark them in a table";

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
  text += "Its time depends on the shape of the " + test.terrain + ". Per cell, ";
  text += isOwn ? "yours" : test.terrain + " like the contest's";
  text += " is over " + decimal(kUnevenFrom) + " times as costly:\n";
  return text + showTime(test, *growth.uneven);
}

// The cause in words, or "" if the language has no such call or the source lacks it. A solution may
// well use the call on its input's lines, where it is harmless, so the user is shown which it is.
std::string slowQueueIn(const Program& program, const std::string& code) {
  const SlowQueue& queue = program.language().habits.slowQueue;
  if (queue.name.empty()) return "";
  if (!program.solution().isSource) return queue.name + " as a queue: " + queue.remedy;
  const Strings lines = linesOf(code);
  Strings numbers;
  for (std::size_t number = 1; number < lines.size(); ++number) {
    if (contains(lines[number], queue.call)) numbers.push_back(std::to_string(number));
  }
  if (numbers.empty()) return "";
  const std::string place = (numbers.size() == 1 ? "line " : "lines ") + join(numbers, ", ");
  return queue.name + " on " + place + ": if that is a queue, " + queue.remedy;
}

Strings pointedTo(const GrowthTest& test, const Growth& growth, const Program& program,
                  const std::string& code, const std::string& slowQueue) {
  const Habits& habits = program.language().habits;
  const bool showsCall = program.solution().isSource && !slowQueue.empty();
  Strings causes;
  if (growth.slope == Growth::Slope::kSteep) causes = test.causesIfSteep;
  if (showsCall && contains(code, habits.slowQueue.type)) causes.push_back(slowQueue);
  if (searchesList(code)) causes.emplace_back(kSearchedList);
  if (growth.uneven) causes = causes + test.causesIfUneven;
  return causes + habits.slowRuntime;
}

// What the times speak against comes last.
Strings allCauses(const GrowthTest& test, const Growth& growth, const std::string& slowQueue) {
  Strings causes;
  if (!slowQueue.empty()) causes.push_back(slowQueue);
  causes = causes + Strings{kSearchedList} + test.otherCauses + test.causesIfUneven;
  const bool mayExplode = growth.slope == Growth::Slope::kUnknown;
  causes = mayExplode ? test.causesThatExplode + causes : causes + test.causesThatExplode;
  return growth.wasLevel ? causes + test.causesIfSteep : test.causesIfSteep + causes;
}

// Undefined behaviour can do anything, such as overwrite the bound of a loop.
Strings foundBySanitizer(const Failure& failure) {
  if (!failure.sanitizer.report) return {};
  return {"the fault that the sanitizer build finds: mend that first"};
}

std::string showCausesOfSlowness(const Trial& trial, const Failure& failure,
                                 const Overrun& overrun) {
  const GrowthTest& test = trial.problem().growthTest;
  const Program& program = trial.program();
  const std::string code = compactCodeOf(program);  // with no source, it shows no sign
  const std::string slowQueue = slowQueueIn(program, code);
  const Strings signs = pointedTo(test, overrun.growth, program, code, slowQueue);
  const Strings first = foundBySanitizer(failure) + signs;
  Strings others;
  for (const std::string& cause : allCauses(test, overrun.growth, slowQueue)) {
    if (!isAmong(cause, first)) others.push_back(cause);
  }
  if (!overrun.longerTry.hasEnded()) others.emplace_back(kEndlessLoop);

  const std::string evidence = program.solution().isSource ? "the runs or the source" : "the runs";
  std::string text = showTimes(test, overrun.growth);
  text += showList("Usual causes that " + evidence + " point to", first);
  return text + showList("Other usual causes", others);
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

std::string showUsualCauses(const Trial& trial, const Failure& failure, const Overrun& overrun) {
  const Problem& problem = trial.problem();
  const Strings ofMemory = foundBySanitizer(failure) + problem.usualCausesOfMemoryUse;
  const bool isSlow = overrun.outcome.verdict == Verdict::kTimeLimit;
  const std::string causes =
      isSlow ? showCausesOfSlowness(trial, failure, overrun) : showList(kGuesses, ofMemory);
  const std::string plain = harmless(forCaller(problem.plainSolution));
  return causes + "A plain solution that keeps to the limits: " + plain + "\n";
}
