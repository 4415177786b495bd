// Turns facts into words. The problems and the languages supply their pictures and usual causes.
#pragma once

#include "../judge/findings.h"

std::string nameOf(Verdict verdict);
std::string describe(const Progress& progress);
std::string buildingNotice();

std::string headingFor(const Problem& problem, const Program& program, Limits limits, bool isOurs);
std::string reportOn(const Problem& problem, const Solution& solution, const CompileError& error);

// The counterexample.
struct Saved {
  std::string input;   // its path, as the user would give it
  std::string replay;  // the command that judges the solution on it again
};

std::string reportOnFailure(const Trial& trial, const Findings& findings, const Saved& saved);
std::string reportOnPass(const Trial& trial, const Findings& findings, std::uint64_t seed);

// For a file in which more grids follow the end of the input.
std::string noteOnUnjudged(const Problem& problem, std::size_t gridsJudged);
