// What the tests of the judge share.
#pragma once

#include "../../lib/base/workspace.h"
#include "../../lib/solution/lookup.h"
#include "../check.h"

// All the groups of one run share it. It leaves the user's saved counterexamples alone.
inline const Workspace kScratch(built("scratch"));

inline std::string freshFolder() {
  static int calls = 0;
  ++calls;
  const std::string name = std::to_string(getpid()) + "-" + std::to_string(calls);
  std::string folder = built("scratch/" + fileNameOf(kScratch.path()) + "/" + name);
  makeFolder(folder);
  return folder;
}

inline std::string fileOf(const std::string& name, const std::string& text) {
  std::string path = freshFolder() + "/" + name;
  writeFile(path, text);
  return path;
}

inline std::string executableOf(const std::string& name, const std::string& text) {
  std::string path = fileOf(name, text);
  chmod(path.c_str(), 0755);
  return path;
}

inline std::string folderOf(const std::string& path) { return path.substr(0, path.rfind('/')); }

// The programs that are written to be read, and the benchmark's baseline.
inline Strings plainSolutions(const Problem& problem) {
  const std::string folder = "tests/" + problem.name + "/";
  Strings programs{built(folder + "textbook"), built(folder + "baseline")};
  if (isLake(problem)) programs.push_back(built(folder + "two_queues"));
  return programs;
}

// True, with a skip, if this row of the table of languages is not installed.
inline bool lacks(const std::string& name) {
  for (const Language& language : languages()) {
    if (language.name != name) continue;
    const std::string missing = missingToolOf(language);
    if (!missing.empty()) skip("the checks that need " + missing);
    return !missing.empty();
  }
  throw std::runtime_error("there is no language named " + name);
}

inline bool isClang(const std::string& compiler) {
  return contains(run(shell(compiler + " --version")).output, "clang");
}

// Up to libc++ 18, more globals clash with the library, as tests/README.md admits.
#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 190000
constexpr bool kHasOlderLibcxx = true;
#else
constexpr bool kHasOlderLibcxx = false;
#endif

inline bool lacksCpp23() {
  const bool works = run(shell("${CXX:-g++} -std=gnu++2b -E -x c++ -")).exitCode == 0;
  if (!works) skip("the checks that need C++23");
  return !works;
}

inline bool lacksSanitizers() {
  const std::string program = freshFolder() + "/a";
  const std::string compile = "${CXX:-g++} -x c++ - -fsanitize=address,undefined -o " + program;
  Job job{{program}};
  job.mostMillisecondsSilent = 10000;
  const bool isBuilt = run(shell(compile), "int main() {}").exitCode == 0;
  const bool works = isBuilt && runJob(job, "", kGenerous).exitCode == 0;
  if (!works) skip("the checks that need the sanitizers");
  return !works;
}

// Even under NO_SKIPS a Mac may lack it, and so may the stand-in for one. Both have libc++.
inline bool lacksProc() {
  const bool canWatch = run({"true"}).wasMemoryHeld;
  if (canWatch) return false;
  const std::string what = "watching a program as it runs, for want of /proc";
#ifdef _LIBCPP_VERSION
  countSkip(what);
#else
  skip(what);
#endif
  return true;
}

// A call of the judge. Its time limit is far off unless a test sets one.
struct Judge {
  std::string problem;
  std::string seconds = "30";
  std::string megabytes{};
  std::string seed = "1";
  std::string folder = freshFolder();
  std::string input{};
  std::string prefix{};  // for the shell, such as a variable

  Judge with(std::string Judge::*setting, const std::string& value) const {
    Judge changed = *this;
    changed.*setting = value;
    return changed;
  }
  Judge within(const std::string& limit) const { return with(&Judge::seconds, limit); }
  Judge withUsualTime() const { return within(""); }
  Judge on(const std::string& text) const { return with(&Judge::input, fileOf("in.txt", text)); }
  Judge under(const std::string& line) const { return with(&Judge::prefix, line); }

  std::string saved() const { return folder + "/counterexamples/" + problem; }

  // The report as it would be in the usual folder.
  std::string asInBuildFolder(const std::string& report) const {
    return replaceAll(replaceAll(report, " BUILD=" + folder, ""), folder, "build");
  }

  std::string line(const std::string& solution) const {
    const Strings words{built("judge"), problem, solution, seconds, megabytes, seed, folder, input};
    return prefix + " " + shellLine(words);
  }
  Run operator()(const std::string& solution) const { return run(shell(line(solution))); }
};

// A shell's prefix that gives the judge the real compilers, with more flags if a pattern matches
// their arguments.
inline std::string compilersAdding(const std::string& flags, const std::string& pattern = "*") {
  const std::string script = R"(#!/bin/sh
case "$*" in PATTERN) exec "$@" FLAGS ;; esac
exec "$@"
)";
  const std::string wrapper =
      executableOf("wrap", replaceAll(replaceAll(script, "PATTERN", pattern), "FLAGS", flags));
  return "CXX=\"" + wrapper + " ${CXX:-g++}\" CC=\"" + wrapper + " ${CC:-gcc}\"";
}

inline Judge lakeJudge() { return {"swan_lake"}; }
inline Judge roomJudge() { return {"robot_cleaner"}; }

// One run on a lake that cannot be shrunk, and whose answer is 0.
inline Judge quickJudge() { return lakeJudge().on("1 2\nLL\n"); }

// One run on a lake that is not tiny, so that slowness gets its usual causes.
inline Judge onWideLake() { return lakeJudge().on("1 30\nLL" + repeat(".", 28)); }

// A command that reads its input, as a real solution would, and then does this.
inline std::string afterReading(const std::string& line) { return "cat > /dev/null; " + line; }

// What stands before the first cause that the runs or the source point to.
inline const std::string kLeads = "point to:\n  - ";

inline std::string replayIn(const Run& report) {
  return before(after(report.output, "\nReplay: "), "\n");
}

// Runs the report's replay. The real make would build another judge in the test's folder, so this
// one hands its variables to the judge that is there. makefile.cpp tries the real one.
inline Run replayOf(const Run& report) {
  const std::string make = R"(unset TIME_LIMIT MEMORY_LIMIT
make() {
  shift
  export "$@"
  JUDGE "$PROBLEM" "$SOLUTION" "$TIME_LIMIT" "$MEMORY_LIMIT" 1 "$BUILD" "$INPUT"
}
)";
  return run(shell(replaceAll(make, "JUDGE", built("judge")) + replayIn(report)));
}
