// The end of a report: what does not decide the verdict here, but may elsewhere.
#include "../solution/compiler_output.h"
#include "report_parts.h"

namespace {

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

bool hasOtherCauseThanStack(const Failure& failure) {
  if (showsStackOverflow(failure)) return false;
  const std::optional<Clue>& clue =
      failure.exception ? failure.exception : failure.sanitizer.report;
  if (clue && !isStackOverflow(*clue)) return true;
  return failure.unreadStdin.isShown;
}

bool mayHaveMetStackCap(const Failure& failure) {
  const Outcome& outcome = failure.outcome;
  const bool isCapped = outcome.run.grantedStackMegabytes < outcome.limits.stackMegabytes - 1;
  return isCapped && outcome.run.signal == SIGSEGV && !hasOtherCauseThanStack(failure);
}

bool hadFreeMemory(const Outcome& outcome) { return !outcome.run.wasMemoryHeld; }

std::string showForgottenHeaders(const Program& program, const Findings& findings) {
  if (findings.forgottenHeaders.empty()) return "";
  std::string text = paint(Colour::kYellow, "Warning") + ": it builds here, but as ";
  text += program.language().name + " it is a compile error with BOJ's GCC 11. Add:\n";
  for (const ForgottenHeader& forgotten : findings.forgottenHeaders) {
    text += "  #include <" + forgotten.header + ">  // for " + forgotten.name + "\n";
  }
  return text;
}

}  // namespace

std::string showReminders(const Trial& trial, const Findings& findings) {
  const Program& program = trial.program();
  std::string text = showForgottenHeaders(program, findings);
  if (findings.needsNewerFormat) {
    text += "Reminder: it needs format, which BOJ has only as C++23. Submit it as that.\n";
  }
  if (!program.entry().isAsBojNeeds) {
    text += "Reminder: it was run as " + harmless(program.entry().name) + ". BOJ needs " +
            program.language().habits.entryRule + ".\n";
  }
  const std::string& onPass = program.language().habits.reminderOnPass;
  if (!findings.failure && !onPass.empty()) text += "Reminder: " + onPass + ".\n";
  if (anyOutcome(trial, wroteErrors)) {
    text += "Reminder: it wrote to stderr, which BOJ may count as a runtime error.\n";
  }
  if (anyOutcome(trial, isMisspaced)) {
    text +=
        "Reminder: BOJ may call its spacing a presentation error. Print one answer to a line,\n"
        "with no leading blanks or empty lines.\n";
  }
  if (findings.failure && mayHaveMetStackCap(findings.toMendFirst())) {
    text +=
        "Reminder: this system caps the stack below the memory limit, so deep recursion can crash\n"
        "here and not at BOJ.\n";
  }
  if (findings.overrun && anyOutcome(trial, hadFreeMemory)) {
    text +=
        "Reminder: on this system its memory can be neither watched nor capped, so it is judged\n"
        "only when a run ends.\n";
  }
  if (findings.areSanitizersSkipped) {
    text += "The sanitizers were skipped, as a build with them could not be run here.\n";
  }
  const Strings warnings = warningsIn(program.compilerOutput());
  if (!warnings.empty()) text += "The compiler warns:\n" + excerpt(join(warnings, "\n"), 8);
  return paragraph(text);
}
