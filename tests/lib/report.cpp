// A sentence here states only what a run has shown. Anything else is called a usual cause.
#include "report.h"

#include <cstring>

#include "compiler_output.h"
#include "shell.h"
#include "terminal.h"

namespace {

std::string inSeconds(double seconds) { return decimal(seconds, "%.3f") + " s"; }
std::string inMegabytes(double megabytes) { return decimal(megabytes, "%.1f") + " MB"; }

std::string describeLimits(Limits limits) {
  return decimal(limits.seconds) + " s of CPU time and " + decimal(limits.megabytes) + " MB";
}

std::string paragraph(const std::string& text) { return text.empty() ? "" : "\n" + text; }

std::string nameOfInput(const Outcome& outcome) {
  const std::string name = harmless(outcome.test.name);
  return outcome.origin == Origin::kJudge ? "input " + name : name;
}

// ---- The verdict, and the user's own line -------------------------------------------------------

// What the verdict's name leaves unsaid.
std::string detailOf(const Outcome& outcome) {
  const Run& run = outcome.run;
  const Limits limits = outcome.limits;
  if (run.flooded) return "stopped for flooding its output";
  if (overflowedStack(run, limits)) {
    return "stack overflow, with " + decimal(run.grantedStackMegabytes, "%.0f") + " MB of stack";
  }
  if (outcome.verdict == Verdict::kWrongAnswer) {
    if (isOverMemory(run, limits)) return "it was printed before the program ran out of memory";
    return isOverTime(run, limits) ? "it was printed before the program ran out of time" : "";
  }
  if (outcome.verdict == Verdict::kMemoryLimit) return "over " + decimal(limits.megabytes) + " MB";
  if (run.stalled) return "it was asleep or waiting, and was stopped";
  if (outcome.verdict == Verdict::kTimeLimit) {
    return "over " + decimal(limits.seconds) +
           " s of CPU time on this machine (TIME_LIMIT= changes the limit)";
  }
  if (run.signal != 0) {
    return "signal " + std::to_string(run.signal) + " (" + strsignal(run.signal) + ")";
  }
  if (run.exitCode != 0) return "exit code " + std::to_string(run.exitCode);
  return "it left child processes running, which were stopped";
}

std::string verdictLine(const Outcome& outcome) {
  const std::string detail = detailOf(outcome);
  return paint(Colour::kRed, nameOf(outcome.verdict)) + (detail.empty() ? "" : ": " + detail) +
         "\n";
}

std::string showSourceLine(const Program& program, int number) {
  const Strings lines = linesOf(program.text());
  if (number < 1 || number > int(lines.size())) return "";
  const std::string place = fileNameOf(program.solution().name) + ":" + std::to_string(number);
  return "  at " + harmless(place) + "\n  " + excerpt(withoutIndent(lines[number - 1]), 1);
}

std::string showClue(const Program& program, const Clue& clue) {
  const std::string frame = clue.frame.empty() ? "" : excerpt(clue.frame, 1);
  return excerpt(clue.what, 1) + frame + showSourceLine(program, clue.line);
}

std::string showFinding(const Program& program, const SanitizerFinding& finding) {
  if (finding.printsSomethingElse) {
    return "Built with garbage in its unset variables, it prints something else.\n"
           "The usual cause is that it reads a variable that was never set.\n";
  }
  if (!finding.report) return "";
  Clue clue = *finding.report;
  if (contains(clue.what, "size()")) clue.what = "an index out of range: " + clue.what;
  return "A sanitizer build finds:\n" + showClue(program, clue);
}

std::string showFileOpener(const Program& program, int line) {
  return "It read nothing from stdin, and it opens a file:\n" + showSourceLine(program, line) +
         "At BOJ and here, the input comes on stdin, and that file does not exist. Read stdin.\n";
}

std::string showCauses(const Program& program, const Failure& failure) {
  if (failure.lineThatOpensFile > 0) return showFileOpener(program, failure.lineThatOpensFile);
  const Run& run = failure.outcome.run;
  if (failure.exception) {
    const char* const lead =
        isStackOverflow(*failure.exception) ? "A stack overflow:" : "It threw:";
    return lead + ("\n" + showClue(program, *failure.exception));
  }
  if (failure.overflowOnSmallStack) {
    return "It recurses deeply here. With a much smaller stack, it throws:\n" +
           showClue(program, *failure.overflowOnSmallStack);
  }
  std::string text = showFinding(program, failure.sanitizer);
  if (!run.errors.empty()) text += "End of stderr:\n" + endOf(run.errors, 10);
  return text;
}

// ---- The input and its answers ------------------------------------------------------------------

constexpr std::size_t kMostLines = 50;
constexpr std::size_t kMostColumns = 80;

bool fitsOnScreen(const Test& test) {
  const Strings lines = split(test.input, "\n");
  const auto isWide = [](const std::string& line) { return line.size() > kMostColumns; };
  return lines.size() <= kMostLines && std::none_of(lines.begin(), lines.end(), isWide);
}

std::string showInput(const Test& test) {
  if (fitsOnScreen(test)) return excerpt(test.input, kMostLines);
  const Strings lines = split(test.input, "\n");
  const std::string start = "starting '" + lines[0] + "'";
  return "  (too large to show: " + counted(lines.size(), "line") + ", " + start + ")\n";
}

std::string showFirstDifference(const Outcome& outcome) {
  const Strings expected = split(outcome.test.expected);
  const Strings actual = split(outcome.run.output);
  const std::size_t index = countRightAnswers(outcome.run.output, outcome.test.expected);
  const std::string wanted = index < expected.size() ? expected[index] : "nothing more";
  const std::string given =
      index < actual.size() ? "'" + shortened(actual[index]) + "'" : "nothing";
  return "Answer " + std::to_string(index + 1) + " is the first that differs: expected " + wanted +
         ", got " + given + ".\n";
}

std::string showRightAlone(const Problem& problem, const Outcome& outcome) {
  const std::size_t wrong = firstWrongGrid(outcome);
  const std::string& noun = problem.gridNoun;
  const std::string fact =
      "Given " + noun + " " + std::to_string(wrong + 1) + " alone, it answers rightly";
  const std::size_t grids = split(outcome.test.expected).size();
  const bool answersEach = split(outcome.run.output).size() == grids;
  const bool onlyFollowsOthers = wrong == grids - 1;
  if (answersEach && onlyFollowsOthers) {
    return fact + ", so something is left over from the earlier " + noun + "s.\n";
  }
  return fact + ". Look at how it goes from one " + noun + " to the next.\n";
}

std::string showAnswers(const Problem& problem, const Failure& failure) {
  const Outcome& outcome = failure.outcome;
  std::string text = "Expected:\n" + excerpt(outcome.test.expected, 10);
  text += "Actual:\n" + excerpt(outcome.run.output, 10);
  if (outcome.verdict == Verdict::kWrongAnswer) text += showFirstDifference(outcome);
  if (failure.printsAnswersAmidText) {
    text += "The expected answers are there, among other output. Print nothing else.\n";
  }
  if (failure.isWrongGridRightAlone) text += showRightAlone(problem, outcome);
  return text;
}

// Of several grids, only the first wrong one is drawn.
std::string showPicture(const Problem& problem, const Outcome& outcome) {
  const Grids grids = splitGrids(outcome.test.input);
  const std::size_t wrong = firstWrongGrid(outcome);
  const std::string label = grids.size() > 1 ? "Answer " + std::to_string(wrong + 1) + ": " : "";
  return label + problem.picture(grids.at(wrong));
}

std::string showOrigin(const Failure& failure) {
  const std::size_t bytes = failure.outcome.test.input.size();
  std::string text = "Found on " + nameOfInput(failure.outcome);
  if (bytes < failure.bytesAtFirst) {
    text += ", and shrunk from " + std::to_string(failure.bytesAtFirst);
    text += " to " + counted(bytes, "byte");
    if (failure.shrinkingRanOutOfTime) text += " before the time for that ran out";
  }
  return text + ".\n";
}

std::string showFailure(const Trial& trial, const Failure& failure) {
  const Outcome& outcome = failure.outcome;
  std::string text = verdictLine(outcome) + showCauses(trial.program(), failure);
  if (failure.lineThatOpensFile > 0) return text;
  text += "\nInput:\n" + showInput(outcome.test);
  if (isOverLimit(outcome.verdict)) return text;
  text += showAnswers(trial.problem(), failure);
  return text + paragraph(showPicture(trial.problem(), outcome));
}

// ---- Over a limit -------------------------------------------------------------------------------

std::string showSecondTry(const Outcome& second) {
  const std::string given = "Given " + describeLimits(second.limits) + ", it ";
  const Run& run = second.run;
  if (isOverMemory(run, second.limits)) return given + "ran out of memory.\n";
  if (isOverTime(run, second.limits)) return given + "ran out of time.\n";
  const std::string needs = inSeconds(run.seconds) + " and " + inMegabytes(run.megabytes) + ".\n";
  if (second.passed()) return given + "was right, and needed " + needs;
  return given + "ended in a " + nameOf(second.verdict) + ", after " + needs;
}

std::string sizeOfGridIn(const Outcome& outcome) {
  const Grid grid = splitGrids(outcome.test.input).at(0);
  return std::to_string(heightOf(grid)) + " x " + std::to_string(widthOf(grid));
}

std::string showSizes(const Problem& problem, const Slowness& slowness) {
  if (problem.largestSide == 0) return "";
  const std::string side = std::to_string(problem.largestSide);
  std::string text = "This " + problem.gridNoun + " is " + sizeOfGridIn(slowness.secondTry);
  text += ", and it must reach " + side + " x " + side + ".";
  if (slowness.largestFinished) {
    text += " The largest that it finished is " + sizeOfGridIn(*slowness.largestFinished);
    text += ", in " + inSeconds(slowness.largestFinished->run.seconds) + ".";
  }
  return text + "\n";
}

std::string showSurvey(const Slowness& slowness) {
  if (slowness.smallInputs == 0) return "";
  std::string text = "It was right on " + std::to_string(slowness.smallInputsRight) + " of the " +
                     counted(slowness.smallInputs, "small input") + " that were tried";
  const bool wasNeverWrong = slowness.smallestUnfinished && !slowness.smallFailure;
  text += wasNeverWrong ? ", and went over a limit on the rest.\n" : ".\n";
  const bool hasShownOne = fitsOnScreen(slowness.secondTry.test);
  if (!slowness.smallestUnfinished || hasShownOne) return text;
  const Test& smallest = slowness.smallestUnfinished->test;
  return text + "The smallest that it did not finish is " + smallest.name + ":\n" +
         showInput(smallest);
}

std::string showUsualCauses(const Trial& trial, const Outcome& outcome) {
  std::string text = "The usual causes in this problem, which may not be yours:\n";
  for (const std::string& cause : trial.problem().usualCausesOfSlowness) {
    text += "  - " + cause + "\n";
  }
  const Language& language = trial.program().language();
  if (outcome.verdict == Verdict::kTimeLimit && !language.habits.quickerChoice.empty()) {
    text += "  - " + language.name + " itself: " + language.habits.quickerChoice +
            " is the usual choice\n";
  }
  const std::string plain = harmless(forCaller(trial.problem().plainSolution));
  return text + "A plain solution that is fast enough: " + plain + "\n";
}

std::string showSlowness(const Trial& trial, const Failure& failure, const Slowness& slowness) {
  std::string text = showSecondTry(slowness.secondTry) + showSizes(trial.problem(), slowness);
  text += showSurvey(slowness);
  return text + paragraph(showUsualCauses(trial, failure.outcome));
}

// ---- Notes --------------------------------------------------------------------------------------

bool passedFirstStage(const Trial& trial) {
  std::size_t passed = 0;
  for (std::size_t i = 0; i < trial.plan().size(); ++i) {
    const PlannedTest& planned = trial.plan()[i];
    if (planned.stage != Stage::kLikeContest || planned.origin != Origin::kJudge) continue;
    const std::optional<Outcome>& outcome = trial.outcomes()[i];
    if (!outcome || !outcome->passed()) return false;
    ++passed;
  }
  return passed > 0;
}

std::string showStages(const Trial& trial, const Findings& findings) {
  std::string text;
  if (passedFirstStage(trial)) {
    text += "The first stage passed: the samples, and inputs like the contest's.\n";
  }
  if (!findings.trait) return text;
  const TellingTrait& trait = *findings.trait;
  text += "Of the small inputs, it failed all " + std::to_string(trait.inputsWith) + " with " +
          trait.name + ", and none of the other " + std::to_string(trait.inputsWithout) + ".\n";
  return text + "The statement allows that, but the contest data we have seen has no such input.\n";
}

std::string showSaved(const Program& program, const std::string& savedAs) {
  const std::string path = forCaller(savedAs + ".in");
  const std::string replay = program.replay() + " < " + shellQuote(path);
  return harmless("Saved:  " + path + " and .out\nReplay: " + replay + "\n");
}

bool anyOutcome(const Trial& trial, bool (*holds)(const Outcome&)) {
  const auto ranAndHolds = [&](const std::optional<Outcome>& outcome) {
    return outcome && holds(*outcome);
  };
  return std::any_of(trial.outcomes().begin(), trial.outcomes().end(), ranAndHolds);
}

bool wroteErrors(const Outcome& outcome) {
  return outcome.run.exitCode == 0 && !outcome.run.errors.empty();
}

bool isMisspaced(const Outcome& outcome) {
  return outcome.passed() && !isSpacedRight(outcome.run.output, outcome.test.expected);
}

bool mayHaveMetStackCap(const Failure& failure) {
  const Outcome& outcome = failure.outcome;
  const std::optional<Clue>& found = failure.sanitizer.report;
  const bool hasOtherCause = found && !isStackOverflow(*found);
  const bool isCapped = outcome.run.grantedStackMegabytes < outcome.limits.stackMegabytes - 1;
  return isCapped && outcome.run.signal == SIGSEGV && !hasOtherCause;
}

bool hadFreeMemory(const Outcome& outcome) { return !outcome.run.wasMemoryHeld; }

// What BOJ or this machine may do otherwise, and then the compiler's warnings.
std::string showReminders(const Trial& trial, const Findings& findings) {
  const Program& program = trial.program();
  std::string text;
  if (!program.entry().isAsBojNeeds) {
    text += "Reminder: it was run as " + harmless(program.entry().name) + ". BOJ needs " +
            program.language().habits.entryRule + ".\n";
  }
  if (anyOutcome(trial, wroteErrors)) {
    text += "Reminder: it wrote to stderr, which BOJ may count as a runtime error.\n";
  }
  if (anyOutcome(trial, isMisspaced)) {
    text +=
        "Reminder: BOJ may call its spacing a presentation error. Print one answer to a line,\n"
        "with no leading blanks or empty lines.\n";
  }
  if (findings.failure && mayHaveMetStackCap(*findings.toMendFirst())) {
    text +=
        "Reminder: this system caps the stack below the memory limit, so deep recursion can crash\n"
        "here and not at BOJ.\n";
  }
  if (anyOutcome(trial, hadFreeMemory)) {
    text +=
        "Reminder: on this system its memory can be neither watched nor capped, so it is judged\n"
        "only when a run ends.\n";
  }
  const Strings warnings = warningsIn(program.compilerOutput());
  if (!warnings.empty()) text += "The compiler warns:\n" + excerpt(join(warnings, "\n"), 8);
  return paragraph(text);
}

// ---- A pass -------------------------------------------------------------------------------------

const Outcome& outcomeWithMost(const Trial& trial, double Usage::*used) {
  const auto usesLess = [&](const std::optional<Outcome>& a, const std::optional<Outcome>& b) {
    return a.value().run.*used < b.value().run.*used;
  };
  return std::max_element(trial.outcomes().begin(), trial.outcomes().end(), usesLess)->value();
}

std::string showCloseCall(double used, double limit, const std::string& resource) {
  if (used <= 0.8 * limit) return "";
  return "Reminder: it used " + decimal(100 * used / limit, "%.0f") + "% of the " + resource +
         " limit, so it may go over on another machine.\n";
}

std::string showUse(const Trial& trial) {
  const Outcome& slowest = outcomeWithMost(trial, &Usage::seconds);
  const double seconds = slowest.run.seconds;
  const double megabytes = outcomeWithMost(trial, &Usage::megabytes).run.megabytes;
  const Limits limits = trial.rules().limits;
  std::string text = "Slowest: " + inSeconds(seconds) + ", on " + nameOfInput(slowest);
  text += ". Peak memory: " + inMegabytes(megabytes) + ". Times are this machine's.\n";
  if (seconds > limits.seconds) {
    text +=
        "Reminder: that is over the usual limit. It passes because an input of full size gets "
        "twice\n"
        "the time, unless it is like the contest's.\n";
  } else {
    text += showCloseCall(seconds, limits.seconds, "time");
  }
  return text + showCloseCall(megabytes, limits.megabytes, "memory");
}

std::string describeSolution(const Program& program) {
  const Solution& solution = program.solution();
  const Language& language = program.language();
  if (!solution.isSource) {
    const bool hasRuntime = !language.run.tool.empty();
    const std::string allowances = hasRuntime ? ", with " + language.name + "'s allowances" : "";
    return "'" + solution.name + "' as it is" + allowances;
  }
  const Command& first = language.build.tool.empty() ? language.run : language.build;
  std::string how = join(wordsOf(first.tool), " ");
  const std::string& firstChoice = solution.languages[0].name;
  if (language.name != firstChoice) how += "; here it does not build as " + firstChoice;
  return solution.name + " as " + language.name + " (" + how + ")";
}

}  // namespace

std::string nameOf(Verdict verdict) {
  const char* const names[] = {"passed", "wrong answer", "runtime error", "time limit",
                               "memory limit"};
  return names[static_cast<int>(verdict)];
}

std::string describe(const Progress& progress) {
  const std::string count = std::to_string(progress.count) + "/" + std::to_string(progress.total);
  switch (progress.task) {
    case Progress::Task::kTesting:
      return count + " " + progress.input;
    case Progress::Task::kTryingAgain:
      return progress.input + " again, with more time and memory";
    case Progress::Task::kSurveying:
      return "small inputs: " + count;
    case Progress::Task::kShrinking:
      break;
  }
  return "shrinking: " + counted(progress.count, "byte");
}

std::string buildingNotice() { return "building the solution"; }

std::string headingFor(const Problem& problem, const Program& program, Limits limits, bool isOurs) {
  std::string text = "Judging " + problem.name + ": " + harmless(describeSolution(program));
  text += ", within " + describeLimits(limits) + ".";
  if (isOurs) text += " This is our own, since no SOLUTION was given.";
  return text + "\n";
}

std::string reportOn(const Problem& problem, const Solution& solution, const CompileError& error) {
  std::string text = "Judging " + problem.name + ": " + harmless(solution.name) + ".\n";
  text += paint(Colour::kRed, "compile error") + ", as " + error.language + "\n";
  text += excerpt(error.what(), 30);
  if (error.lostBytes) {
    text += "Reminder: the bytes of this file that are not UTF-8 were left out. That is harmless\n";
    text += "in a comment, but not in a name. If a name is in Korean, save the file as UTF-8.\n";
  }
  if (!error.variableThatNamesClang.empty()) {
    const std::string& variable = error.variableThatNamesClang;
    const std::string example = variable == "CC" ? "gcc-15" : "g++-15";
    text += "Reminder: the compiler here is Clang. BOJ uses GCC, which may accept this file.\n";
    text += "To try GCC, install it (on a Mac, brew install gcc) and name it, as in ";
    text += variable + "=" + example + ".\n";
  }
  return text;
}

std::string reportOnFailure(const Trial& trial, const Findings& findings,
                            const std::string& savedAs) {
  const Failure& failure = findings.failure.value();
  std::string text = showFailure(trial, failure);
  if (findings.slowness) text += paragraph(showSlowness(trial, failure, *findings.slowness));
  text += "\n" + showStages(trial, findings) + showOrigin(failure);

  const Failure& toMend = *findings.toMendFirst();
  if (&toMend != &failure) {
    text += "\nSpeed is not its only fault. Mend this one first:\n" + showFailure(trial, toMend);
    text += "\n" + showOrigin(toMend);
  }
  return text + showSaved(trial.program(), savedAs) + showReminders(trial, findings);
}

std::string reportOnPass(const Trial& trial, const Findings& findings, std::uint64_t seed) {
  const Plan& plan = trial.plan();
  std::string text = paint(Colour::kGreen, "passed");
  if (plan[0].origin == Origin::kUser) {
    text += " on " + harmless(plan[0].name) + ", the only input that was tried\n";
  } else {
    text += " all " + counted(plan.size(), "input") + " (seed " + std::to_string(seed) + ")\n";
  }
  text += showUse(trial);
  if (findings.undefinedBehaviour) {
    text += paint(Colour::kYellow, "Warning") + ": it may fail elsewhere. On ";
    text += harmless(findings.undefinedBehaviour->input) + ":\n";
    text += showFinding(trial.program(), findings.undefinedBehaviour->finding);
  }
  return text + showReminders(trial, findings);
}
