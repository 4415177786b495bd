// A time or memory limit in words: one short report for each kind of overrun.
#include "../judge/traits.h"
#include "report_parts.h"

namespace {

std::string showLongerTry(const Outcome& longer) {
  const std::string given = "Given " + describeLimits(longer.limits) + ", it ";
  const Run& run = longer.run;
  if (isOverMemory(run, longer.limits)) return given + "ran out of memory.\n";
  if (isOverTime(run, longer.limits)) return given + "ran out of time.\n";
  const std::string needs = inSeconds(run.seconds) + " and " + inMegabytes(run.megabytes) + ".\n";
  if (longer.passed()) return given + "was right, and needed " + needs;
  return given + "ended in a " + nameOf(longer.verdict) + ", after " + needs;
}

std::string summaryOf(const Problem& problem, const Outcome& outcome) {
  return problem.summarise(splitGrids(outcome.test.input));
}

// ---- On a tiny input ----------------------------------------------------------------------------

std::string showOnTinyInput(const Trial& trial, const Failure& failure, const Overrun& overrun) {
  const Test& test = failure.outcome.test;
  const Outcome& longerTry = overrun.longerTry;
  std::string text = showVerdict(trial, failure) + paragraph(showInput(trial.problem(), test));
  text += "Expected:\n" + excerpt(test.expected, 10);

  text += paragraph(showLongerTry(longerTry));
  text += showEnding(trial.problem(), overrun.ending);
  if (!showsStackOverflow(failure)) text += showCausesOnTinyInput(trial.problem(), overrun);

  const bool hasAnswered =
      overrun.ending.followsAnswers() || hasAllAnswers(longerTry.run.output, test.expected);
  const Grids grids = splitGrids(test.input);
  if (hasAnswered || grids.size() > 1) return text;
  return text + paragraph(trial.problem().picture(grids[0]));
}

// ---- On larger ones -----------------------------------------------------------------------------

std::string remarkOnTime(const Trial& trial, const Outcome& outcome) {
  if (outcome.verdict != Verdict::kTimeLimit) return "";
  std::string text = " on this machine (TIME_LIMIT= changes the limit)";
  if (outcome.limits.seconds > trial.rules().limits.seconds) {
    text += "\nThat is twice the usual limit, as this input is of full size and may be heavier ";
    text += "than the contest's.";
  }
  return text;
}

double timesTheLimit(const Overrun& overrun) {
  return overrun.longerTry.run.seconds / overrun.outcome.limits.seconds;
}

// Right within twice the time, and with no growth, other limit or heavier input against it.
bool isNearMiss(const Overrun& overrun) {
  if (overrun.growth.slope != Growth::Slope::kMild) return false;
  const Outcome& longerTry = overrun.longerTry;
  if (!longerTry.passed() || overrun.failedHeaviest) return false;
  if (isOverMemory(longerTry.run, overrun.outcome.limits)) return false;
  return timesTheLimit(overrun) > 1 && timesTheLimit(overrun) <= 2;
}

std::string showNearMiss(const Overrun& overrun) {
  if (!isNearMiss(overrun)) return "";
  const double times = std::max(timesTheLimit(overrun), 1.01);  // "1.0×" would not be over
  std::string text = "A near miss: it was right on this input, in ";
  text += decimal(times, times < 1.1 ? "%.2f" : "%.1f") + "× the ";
  return text + decimal(overrun.outcome.limits.seconds) + " s that it had.\n";
}

std::string showLargeInput(const Problem& problem, const Overrun& overrun) {
  const std::string likeContest = "a full-size one like the contest's";
  const std::optional<Outcome>& heaviest = overrun.failedHeaviest;
  std::string text = "It keeps to the limits on tiny inputs (" + problem.tinyInputs;
  text += "), but not as the input grows.\n";
  text += "This input is " + (heaviest ? summaryOf(problem, overrun.outcome) : likeContest) + ".\n";
  text += showLongerTry(overrun.longerTry);
  if (!heaviest) return text;
  text += "On another input, " + likeContest + " (" + summaryOf(problem, *heaviest) + "),\n";
  return text + "it is over the " + nameOf(heaviest->verdict) + ".\n";
}

// It never finished this input, though nothing makes that more work than one which it passed.
bool mayBeStuck(const Problem& problem, const Overrun& overrun) {
  if (!overrun.passedHeaviest || overrun.longerTry.hasEnded()) return false;
  const Test& test = overrun.outcome.test;
  if (isFullSize(problem, test.input)) return false;
  return !hasNewTrait(traitsOf(problem, test), traitsOf(problem, overrun.passedHeaviest->test));
}

std::string showShape(const Problem& problem, const Overrun& overrun) {
  if (!overrun.passedHeaviest) return showLongerTry(overrun.longerTry);
  const Outcome& heaviest = *overrun.passedHeaviest;
  std::string text = "It keeps to the limits on a full-size input like the contest's (";
  text += summaryOf(problem, heaviest) + "), in " + inSeconds(heaviest.run.seconds) + ".\n";
  text += "It does not on this one, which is ";
  text += overrun.shape.empty() ? summaryOf(problem, overrun.outcome) : overrun.shape;
  text += ".\n" + showLongerTry(overrun.longerTry);
  if (mayBeStuck(problem, overrun)) text += "It may be stuck there, in a loop that never ends.\n";
  return text;
}

}  // namespace

std::string showOverrun(const Trial& trial, const Failure& failure, const Overrun& overrun) {
  if (overrun.kind == Overrun::Kind::kOnTinyInput) return showOnTinyInput(trial, failure, overrun);
  const Problem& problem = trial.problem();
  std::string text = showVerdict(trial, failure, remarkOnTime(trial, failure.outcome));
  text += showNearMiss(overrun);
  text += paragraph(showInput(problem, failure.outcome.test));

  const bool grows = overrun.kind == Overrun::Kind::kAsInputGrows;
  text += paragraph(grows ? showLargeInput(problem, overrun) : showShape(problem, overrun));
  if (overrun.wasSurveyed && !overrun.otherFailure) {
    text += "It gave no wrong answer on the small inputs that were tried.\n";
  }
  text += showEnding(problem, overrun.ending);
  if (showsStackOverflow(failure) || overrun.ending.followsAnswers()) return text;
  return text + paragraph(showUsualCauses(trial, failure, overrun));
}
