// One failing run in words: its verdict, the user's own line, the input and the answers.
#include <cstring>

#include "../base/files.h"
#include "report_parts.h"

namespace {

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
    return "over " + decimal(limits.seconds) + " s of CPU time";
  }
  if (run.signal != 0) {
    return "signal " + std::to_string(run.signal) + " (" + strsignal(run.signal) + ")";
  }
  if (run.exitCode != 0) return "exit code " + std::to_string(run.exitCode);
  return "it left child processes running, which were stopped";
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

// The sanitizers' build fills fresh memory with BE, and local variables with FE (GCC) or AA
// (Clang). An address that is computed from such a pointer differs only in its last digits.
bool isFromUnsetPointer(const Clue& clue) {
  return containsAny(clue.what, {"0xbebebebebebe", "0xfefefefefefe", "0xaaaaaaaaaaaaa"});
}

std::string showSanitizersClue(const Program& program, Clue clue) {
  if (contains(clue.what, "size()")) clue.what = "an index out of range: " + clue.what;
  std::string text = showClue(program, clue);
  if (!isFromUnsetPointer(clue)) return text;
  return text +
         "A pointer there was never set: that address is what this build fills fresh memory "
         "with.\n";
}

// The stack overflowed, but the sanitizers' build was stopped by something else.
bool hasSecondFault(const Failure& failure) {
  const std::optional<Clue>& report = failure.sanitizer.report;
  return showsStackOverflow(failure) && report && !isStackOverflow(*report);
}

std::string showFileOpener(const Program& program, int line) {
  return "It read nothing from stdin, and it opens a file:\n" + showSourceLine(program, line) +
         "At BOJ and here, the input comes on stdin, and that file does not exist. Read stdin.\n";
}

std::string showCauses(const Program& program, const Failure& failure) {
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
  std::string text = hasSecondFault(failure) ? "" : showFinding(program, failure.sanitizer);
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

bool endedWithoutOutput(const Outcome& outcome) {
  return outcome.run.exitCode == 0 && split(outcome.run.output).empty();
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

std::string showRightAlone(const Problem& problem, const Failure& failure) {
  const Outcome& outcome = failure.outcome;
  const std::string& noun = problem.gridNoun;
  const std::string fact =
      "Given " + noun + " " + std::to_string(failure.grid + 1) + " alone, it answers rightly.";
  const std::size_t grids = split(outcome.test.expected).size();
  const bool hasCrashed = outcome.verdict == Verdict::kRuntimeError;
  const bool answersEach = split(outcome.run.output).size() == grids;
  const bool onlyFollowsOthers = failure.grid == grids - 1;
  if ((hasCrashed || answersEach) && onlyFollowsOthers) {
    return fact + " The usual cause is something left over from the earlier " + noun + "s.\n";
  }
  return fact + " Look at how it goes from one " + noun + " to the next.\n";
}

// It was stopped for a flood, though all that it printed apart from blanks was right.
bool floodedWithBlanks(const Outcome& outcome) {
  const Run& run = outcome.run;
  const std::size_t rightAnswers = countRightAnswers(run.output, outcome.test.expected);
  return run.flooded && rightAnswers == split(run.output).size();
}

std::string showOutput(const std::string& output) {
  const bool isBlank = !output.empty() && split(output).empty();
  return isBlank ? "  (only blank lines)\n" : excerpt(output, 10);
}

// Which answer is the trouble.
std::string showPlace(const Problem& problem, const Failure& failure) {
  const Outcome& outcome = failure.outcome;
  if (endedWithoutOutput(outcome)) return "It ended without printing an answer.\n";
  if (floodedWithBlanks(outcome)) return "It kept printing blank lines until it was stopped.\n";
  if (outcome.verdict == Verdict::kWrongAnswer) return showFirstDifference(outcome);
  if (failure.grid == 0) return "";
  const std::string grid = problem.gridNoun + " " + std::to_string(failure.grid + 1);
  return "It does not crash like this until " + grid + " is added.\n";
}

std::string showAnswers(const Problem& problem, const Failure& failure) {
  const Outcome& outcome = failure.outcome;
  std::string text = "Expected:\n" + excerpt(outcome.test.expected, 10);
  text += "Actual:\n" + showOutput(outcome.run.output);
  text += showPlace(problem, failure);
  if (failure.unreadStdin.isShown) return text;
  text += showEnding(problem, failure.ending);
  if (printsMoreThanAnswers(outcome.run, outcome.test.expected)) {
    text += "It prints more than the answers. Print nothing else, not even debug output.\n";
  }
  if (failure.isGridRightAlone) text += showRightAlone(problem, failure);
  return text;
}

// A picture explains an answer, so it is only for a program that sought one and failed.
std::string showPicture(const Problem& problem, const Failure& failure) {
  const Outcome& outcome = failure.outcome;
  if (failure.unreadStdin.isShown) return "";
  if (endedWithoutOutput(outcome) || failure.ending.followsAnswers()) return "";
  if (hasAllAnswers(outcome.run.output, outcome.test.expected)) return "";
  const Grids grids = splitGrids(outcome.test.input);
  const std::string number = std::to_string(failure.grid + 1);
  const std::string label = grids.size() > 1 ? "Answer " + number + ": " : "";
  return label + problem.picture(grids.at(failure.grid));
}

}  // namespace

std::string showFinding(const Program& program, const SanitizerFinding& finding) {
  if (finding.printsSomethingElse) {
    return "A sanitizer build, whose memory is laid out and filled differently, prints something "
           "else.\n"
           "The usual causes are a variable that was never set, and a write past an array's end.\n";
  }
  if (!finding.report) return "";
  return "A sanitizer build finds:\n" + showSanitizersClue(program, *finding.report);
}

std::string showVerdict(const Trial& trial, const Failure& failure, const std::string& remark) {
  const std::string detail = detailOf(failure.outcome);
  std::string text = paint(Colour::kRed, nameOf(failure.outcome.verdict));
  if (!detail.empty()) text += ": " + detail;
  text += remark + "\n";

  const UnreadStdin& unread = failure.unreadStdin;
  if (unread.opener > 0) return text + showFileOpener(trial.program(), unread.opener);
  if (unread.isShown) text += "It had read nothing from stdin, where the input comes.\n";
  text += showCauses(trial.program(), failure);
  if (showsStackOverflow(failure)) {
    text += "See that the recursion ends. If it goes a call deeper for each cell, use a queue.\n";
  }
  if (hasSecondFault(failure)) {
    text +=
        "\nA sanitizer build finds a second fault, which does not show where the recursion is:\n";
    text += showSanitizersClue(trial.program(), failure.sanitizer.report.value());
  }
  return text;
}

std::string showInput(const Problem& problem, const Test& test) {
  if (fitsOnScreen(test)) return "Input:\n" + excerpt(test.input, kMostLines);
  return "Input:\n  (too large to show: " + problem.summarise(splitGrids(test.input)) + ")\n";
}

std::string showEnding(const Problem& problem, const Ending& ending) {
  if (!ending.followsAnswers()) return "";
  std::string text = "It prints each expected answer, and fails only after the last one.\n";
  if (ending.answers == Ending::Answers::kBuffered) {
    text = "It does print the right answer if the input is repeated until its buffer is full.\n";
  }
  if (!ending.mayTakeEndMarkForGrid) return text;
  const std::string mark = "'" + problem.endMark + "'";
  text += "It also fails on an input that is only " + mark + ".\n";
  return text + "The usual cause is taking " + mark + " for a " + problem.gridNoun +
         ": stop there, and print nothing for it.\n";
}

std::string showFailure(const Trial& trial, const Failure& failure) {
  const Problem& problem = trial.problem();
  std::string text = showVerdict(trial, failure);
  if (failure.unreadStdin.opener > 0) return text;
  text += paragraph(showInput(problem, failure.outcome.test));
  if (isOverLimit(failure.outcome.verdict)) return text + showEnding(problem, failure.ending);
  text += showAnswers(problem, failure);
  return text + paragraph(showPicture(problem, failure));
}
