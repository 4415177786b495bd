#include "report.h"

#include "../base/shell.h"
#include "report_parts.h"

namespace {

// ---- Where a failure was found ------------------------------------------------------------------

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

bool passedFirstStage(const Trial& trial) {
  std::size_t passed = 0;
  for (std::size_t i = 0; i < trial.plan().size(); ++i) {
    if (!trial.plan()[i].isInFirstStage()) continue;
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
  if (!findings.tellingTrait) return text;
  const Trait& trait = *findings.tellingTrait;
  text += "Of the small inputs that were tried, it failed all with " + std::string(trait.name);
  text += ", and no other.\n";
  if (trait.isInContest) return text;
  return text + "The statement allows that, but the contest data we have seen has no such input.\n";
}

std::string showSaved(const Saved& saved) {
  return "Saved:  " + harmless(saved.input) + " and .out\nReplay: " + saved.replay + "\n";
}

// ---- A compile error ----------------------------------------------------------------------------

// It is a fact about the compilers, and no guess at the file's fault.
std::string remindOfGcc(const Compiler& compiler) {
  const bool isCpp = compiler.variable == "CXX";
  const bool isTooOld = isCpp && compiler.version < 14;
  if (!compiler.isClang && !isTooOld) return "";
  const std::string name =
      (compiler.isClang ? "Clang " : "GCC ") + std::to_string(compiler.version);
  std::string text = "Reminder: the compiler here is " + name + ". BOJ uses GCC";
  if (isCpp) text += ", and builds C++23 (println, format, this auto) with GCC 14";
  text += ".\nTo try GCC 14, install it (on a Mac, brew install gcc@14) and give ";
  return text + (isCpp ? "CXX=g++-14" : "CC=gcc-14") + ".\n";
}

// ---- A pass -------------------------------------------------------------------------------------

const Outcome& outcomeWithMost(const Trial& trial, double Usage::*used) {
  const auto usesLess = [&](const std::optional<Outcome>& a, const std::optional<Outcome>& b) {
    return a.value().run.*used < b.value().run.*used;
  };
  return std::max_element(trial.outcomes().begin(), trial.outcomes().end(), usesLess)->value();
}

std::string showCloseCall(const Outcome& outcome, double share, const std::string& resource) {
  if (share <= 0.8) return "";
  std::string text = "Reminder: it used " + decimal(100 * share, "%.0f") + "% of the " + resource;
  return text + " limit, on " + nameOfInput(outcome) + ".\nIt may go over on another machine.\n";
}

std::string showUse(const Trial& trial) {
  const Outcome& slowest = outcomeWithMost(trial, &Usage::seconds);
  const double seconds = slowest.run.seconds;
  const Outcome& largest = outcomeWithMost(trial, &Usage::megabytes);
  const double megabytes = largest.run.megabytes;
  const Limits limits = trial.rules().limits;
  std::string text = "Slowest: " + inSeconds(seconds) + ", on " + nameOfInput(slowest);
  text += ". Peak memory: " + inMegabytes(megabytes) + ". Times are this machine's.\n";
  if (seconds > limits.seconds) {
    text +=
        "Reminder: that is over the usual limit. It passes because an input of full size gets "
        "twice\n"
        "the time, unless it is like the contest's.\n";
  } else {
    text += showCloseCall(slowest, seconds / limits.seconds, "time");
  }
  return text + showCloseCall(largest, megabytes / limits.megabytes, "memory");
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
      return progress.input + ", with more time and memory";
    case Progress::Task::kSurveying:
      return "small inputs: " + count;
    case Progress::Task::kTiming:
      return "timing it on " + progress.input;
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
  if (error.compiler) text += remindOfGcc(*error.compiler);
  return text;
}

std::string reportOnFailure(const Trial& trial, const Findings& findings, const Saved& saved) {
  const Failure& failure = findings.failure.value();
  const std::optional<Overrun>& overrun = findings.overrun;
  std::string text = overrun ? showOverrun(trial, failure, *overrun) : showFailure(trial, failure);
  text += "\n" + showStages(trial, findings) + showOrigin(failure);
  if (findings.otherFailure) {
    text += "\nThe limit is not its only fault. Mend this one first:\n";
    text += showFailure(trial, *findings.otherFailure);
    text += paragraph(showOrigin(*findings.otherFailure));
  }
  return text + showSaved(saved) + showReminders(trial, findings);
}

std::string reportOnPass(const Trial& trial, const Findings& findings, std::uint64_t seed) {
  const Plan& plan = trial.plan();
  std::string text = paint(Colour::kGreen, "passed");
  if (plan[0].origin == Origin::kUser) {
    text += " on " + harmless(plan[0].name) + ", the only input that was tried\n";
    const std::string& answers = trial.outcomes()[0].value().test.expected;
    text += "Its answers, which are right:\n" + excerpt(answers, 100);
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

std::string noteOnUnjudged(const Problem& problem, std::size_t gridsJudged) {
  const std::string last = problem.gridNoun + " " + std::to_string(gridsJudged);
  std::string text = "\nThe input ends after " + last + ", but the file goes on with more. ";
  return text + "Those were not judged.\nPut each input in a file of its own.\n";
}
