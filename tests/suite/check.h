// Counts checks, and shows what differs when one fails.
#pragma once

#include "../lib/plan.h"
#include "../lib/process.h"
#include "../problems.h"

struct Tally {
  int passed = 0, failed = 0, skipped = 0;
};
inline Tally tally;

// Defining one is all it takes to have it run. A test that takes a Problem runs for both.
struct Group {
  std::string name;
  void (*test)() = nullptr;
  void (*testEach)(const Problem&) = nullptr;

  Group(const char* title, void (*body)()) : name(title), test(body) {
    all().insert(all().begin(), this);
  }
  Group(const char* title, void (*body)(const Problem&)) : name(title), testEach(body) {
    all().insert(all().begin(), this);
  }
  void run() const {
    test != nullptr ? test() : (testEach(lakeProblem()), testEach(roomProblem()));
  }
  static std::vector<const Group*>& all() {  // the last file first: its groups mostly wait
    static std::vector<const Group*> groups;
    return groups;
  }
};

// Under NO_SKIPS, as in CI, a skipped check is a failed one.
inline void skip(const std::string& what) {
  ++(variable("NO_SKIPS").empty() ? tally.skipped : tally.failed);
  std::printf("skipped: %s\n", what.c_str());
  std::fflush(stdout);
}

inline void check(const std::string& name, bool passed, const std::string& detail = "") {
  ++(passed ? tally.passed : tally.failed);
  if (!passed) std::printf("FAILED %s\n%s", name.c_str(), detail.c_str());
  std::fflush(stdout);
}

// The first few lines that differ: - expected, + actual.
inline std::string diff(const std::string& expected, const std::string& actual) {
  const Strings wanted = split(expected, "\n"), got = split(actual, "\n");
  std::string text;
  for (std::size_t i = 0; i < std::max(wanted.size(), got.size()) && text.size() < 2000; ++i) {
    if (i < wanted.size() && i < got.size() && wanted[i] == got[i]) continue;
    if (i < wanted.size()) text += "- " + wanted[i] + "\n";
    if (i < got.size()) text += "+ " + got[i] + "\n";
  }
  return text.empty() && expected != actual ? "(the line ends differ)\n" : text;
}

// All that a run shows, as one text to compare.
inline std::string transcript(const std::string& output, const std::string& errors, int exitCode) {
  return output + "stderr: " + errors + "\nexit " + std::to_string(exitCode) + "\n";
}

inline void checkRun(const std::string& name, const Run& result, const std::string& output,
                     const std::string& errors = "", int exitCode = 0) {
  const std::string expected = transcript(output, errors, exitCode);
  const std::string actual = transcript(result.output, result.errors, result.exitCode);
  check(name, expected == actual, diff(expected, actual));
}

// The run exits with `exitCode`, and its output holds every one of `parts`.
inline void checkShows(const std::string& name, const Run& result, int exitCode,
                       const Strings& parts) {
  std::string missing =
      result.exitCode == exitCode ? "" : "- exit " + std::to_string(exitCode) + "\n";
  for (const std::string& part : parts)
    if (!contains(result.output, part)) missing += "- " + part + "\n";
  check(name, missing.empty(),
        missing + excerpt(transcript(result.output, result.errors, result.exitCode), 40));
}

// Set by `make test THOROUGH=1`, for what would take the plain run past 30 seconds.
inline bool isThorough() { return !variable("THOROUGH").empty(); }

inline std::string built(const std::string& name) { return BUILD_DIR "/" + name; }

inline std::string repeat(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

inline std::string replaceAll(const std::string& text, const std::string& symbols,
                              const std::string& with) {
  std::string replaced;
  for (const char symbol : text)
    symbols.find(symbol) == std::string::npos ? replaced += symbol : replaced += with;
  return replaced;
}
