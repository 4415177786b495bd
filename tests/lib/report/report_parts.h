// The parts that report.cpp puts together. A sentence in any of them states only what a run has
// shown. Anything else is called a usual cause.
#pragma once

#include "../base/terminal.h"
#include "report.h"

inline std::string inSeconds(double seconds) { return decimal(seconds, "%.3f") + " s"; }
inline std::string inMegabytes(double megabytes) { return decimal(megabytes, "%.1f") + " MB"; }

inline std::string describeLimits(Limits limits) {
  return decimal(limits.seconds) + " s of CPU time and " + decimal(limits.megabytes) + " MB";
}

inline std::string paragraph(const std::string& text) { return text.empty() ? "" : "\n" + text; }

inline std::string nameOfInput(const Outcome& outcome) {
  const std::string name = harmless(outcome.test.name);
  return outcome.origin == Origin::kJudge ? "input " + name : name;
}

// In report_failure.cpp. `remark` ends the verdict's line.
std::string showVerdict(const Trial& trial, const Failure& failure, const std::string& remark = "");
std::string showFinding(const Program& program, const SanitizerFinding& finding);
std::string showInput(const Problem& problem, const Test& test);
std::string showEnding(const Problem& problem, const Ending& ending);
std::string showFailure(const Trial& trial, const Failure& failure);

// In report_overrun.cpp.
std::string showOverrun(const Trial& trial, const Failure& failure, const Overrun& overrun);

// In report_causes.cpp.
std::string showCausesOnTinyInput(const Problem& problem, const Overrun& overrun);
std::string showUsualCauses(const Trial& trial, const Failure& failure, const Overrun& overrun);

// In report_reminders.cpp: what BOJ or this machine may do otherwise, and the compiler's warnings.
std::string showReminders(const Trial& trial, const Findings& findings);
