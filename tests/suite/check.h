// Counts checks, and shows what differs when one fails.
#pragma once

#include <optional>

#include "../lib/base/process.h"
#include "../lib/base/shell.h"
#include "../lib/base/terminal.h"
#include "../lib/problem/plan.h"
#include "../problems.h"

inline const std::string kBom = "\uFEFF";

struct Tally {
  int passed = 0;
  int failed = 0;
  int skipped = 0;

  void add(const Tally& part) {
    passed += part.passed;
    failed += part.failed;
    skipped += part.skipped;
  }
};
inline Tally tally;  // of the group that this process runs

// Defining one is all it takes to have it run. A test that takes a Problem runs for both.
class Group {
 public:
  Group(const char* name, void (*test)(), const char* file = __builtin_FILE())
      : name_(name), topic_(stemOf(file)), test_(test) {
    all().push_back(this);
  }
  Group(const char* name, void (*test)(const Problem&), const char* file = __builtin_FILE())
      : name_(name), topic_(stemOf(file)), testOfProblem_(test) {
    all().push_back(this);
  }

  static std::vector<const Group*>& all() {
    static std::vector<const Group*> groups;
    return groups;
  }

  const std::string& name() const { return name_; }
  const std::string& topic() const { return topic_; }  // the name of its file

  void run() const {
    if (test_ != nullptr) return test_();
    for (const Problem& problem : allProblems()) testOfProblem_(problem);
  }

 private:
  std::string name_;
  std::string topic_;
  void (*test_)() = nullptr;
  void (*testOfProblem_)(const Problem&) = nullptr;
};

inline bool isOn(const char* switchName) {
  const Strings off{"", "0", "no", "off", "false"};
  return !isAmong(variable(switchName), off);
}

// Set by `make test THOROUGH=1`, for the checks that are slow.
inline bool isThorough() { return isOn("THOROUGH"); }

// All of a sweep under THOROUGH. Otherwise up to `most` of it: a seeded part, and another one on
// each call.
template <class Item>
std::vector<Item> partOf(std::vector<Item> sweep, std::size_t most) {
  if (isThorough() || sweep.size() <= most) return sweep;
  static Random random(1);
  for (std::size_t i = 0; i < most; ++i) {
    std::swap(sweep[i], sweep[random.between(int(i), int(sweep.size()) - 1)]);
  }
  sweep.resize(most);
  return sweep;
}

// A group that runs only under THOROUGH.
class SlowGroup {
 public:
  SlowGroup(const char* name, void (*test)(), const char* file = __builtin_FILE()) {
    if (isThorough()) group_.emplace(name, test, file);
  }

 private:
  std::optional<Group> group_;
};

inline void check(const std::string& name, bool passed, const std::string& detail = "") {
  if (passed) {
    ++tally.passed;
    return;
  }
  ++tally.failed;
  std::printf("FAILED %s\n%s", name.c_str(), detail.c_str());
  std::fflush(stdout);
}

inline void countSkip(const std::string& what) {
  ++tally.skipped;
  print("skipped: " + what + "\n");
}

// Only for want of a tool. Under NO_SKIPS, as in CI, that is a failure.
inline void skip(const std::string& what) {
  if (isOn("NO_SKIPS")) return check("cannot run " + what, false);
  countSkip(what);
}

// The first few lines that differ: - expected, + actual.
inline std::string diff(const std::string& expected, const std::string& actual) {
  const Strings wanted = split(expected, "\n");
  const Strings got = split(actual, "\n");
  std::string text;
  for (std::size_t i = 0; i < std::max(wanted.size(), got.size()) && text.size() < 2000; ++i) {
    if (i < wanted.size() && i < got.size() && wanted[i] == got[i]) continue;
    if (i < wanted.size()) text += "- " + wanted[i] + "\n";
    if (i < got.size()) text += "+ " + got[i] + "\n";
  }
  if (text.empty() && expected != actual) return "(the line ends differ)\n";
  return text;
}

inline void checkEqual(const std::string& name, const std::string& actual,
                       const std::string& expected) {
  check(name, actual == expected, diff(expected, actual));
}

// All that a run shows, as one text.
inline std::string transcriptOf(const Run& result) {
  const std::string exit = "exit " + std::to_string(result.exitCode);
  return result.output + "stderr: " + result.errors + "\n" + exit + "\n";
}

inline void checkRun(const std::string& name, const Run& result, const std::string& output,
                     const std::string& errors = "", int exitCode = 0) {
  Run expected;
  expected.output = output;
  expected.errors = errors;
  expected.exitCode = exitCode;
  checkEqual(name, transcriptOf(result), transcriptOf(expected));
}

// The text holds all of `parts`, in that order, and none of `absent`.
inline void checkHolds(const std::string& name, const std::string& text, const Strings& parts,
                       const Strings& absent = {}) {
  std::string faults;
  std::size_t from = 0;
  for (const std::string& part : parts) {
    const std::size_t at = text.find(part, from);
    if (at == std::string::npos) {
      faults += "missing: " + part + "\n";
    } else {
      from = at + part.size();
    }
  }
  for (const std::string& part : absent) {
    if (contains(text, part)) faults += "unwanted: " + part + "\n";
  }
  check(name, faults.empty(), faults + excerpt(text, 60));
}

// The same for all that a run shows, and its exit code.
inline void checkShows(const std::string& name, const Run& result, int exitCode, Strings parts,
                       const Strings& absent = {}) {
  parts.push_back("\nexit " + std::to_string(exitCode) + "\n");
  checkHolds(name, transcriptOf(result), parts, absent);
}

inline std::string built(const std::string& name) { return BUILD_DIR "/" + name; }
inline std::string ourRooms() { return built("robot_cleaner"); }
inline std::string ourLake() { return built("swan_lake"); }

inline std::string repeat(const std::string& text, int times) {
  const std::size_t length = text.size() * times;
  std::string all = text;
  while (all.size() < length) all += all;
  all.resize(length);
  return all;
}

// AddressSanitizer reserves terabytes and never frees at once, so memory is not checked under it.
inline bool isSanitized() { return contains(readFile(built("flags")), "-fsanitize"); }

inline Run runIn256Megabytes(const std::string& command, const std::string& input) {
  const std::string limit = isSanitized() ? "" : "ulimit -v 262144 2>/dev/null; ";  // not on macOS
  return run(shell(limit + "exec " + built(command)), input);
}

// A scanf solution cuts the rows that are too long, and so must any that is fit to submit.
inline Test withLongRows(const Problem& problem) {
  if (!isLake(problem)) return {"long rows", "2 3\no.*\nxx.\n.*.\n2 1\no**\n0 0\n", "-1\n1\n"};
  const std::string ice(98, 'X');
  return {"long rows", "3 100\nL" + ice + "X\nX" + ice + "X.\nX" + ice + "L.\n", "50\n"};
}

inline std::vector<Test> samplesOf(const Problem& problem) {
  std::vector<Test> samples;
  for (const std::string& name : caseNames(problem)) {
    if (startsWith(name, "sample")) samples.push_back(namedCase(problem, name));
  }
  return samples;
}

inline Test testNamed(const std::string& name, const Plan& plan) {
  for (const PlannedTest& planned : plan) {
    if (planned.name == name) return planned.make();
  }
  throw std::runtime_error("the judge has no input named " + name);
}
