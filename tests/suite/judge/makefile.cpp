// The make targets themselves.
#include <utime.h>

#include "judging.h"

namespace {

std::string copyOfProject() {
  std::string copy = freshFolder();
  run({"cp", "-R", "Makefile", "swan_lake.cpp", "robot_cleaner.cpp", "tests", copy});
  return copy;
}

// Without what the make that runs the tests has set.
Run inFreshShell(const std::string& line) {
  const std::string forget =
      "unset MAKEFLAGS MAKELEVEL PROBLEM SOLUTION INPUT ONLY CXXFLAGS LDFLAGS; ";
  return run(shell(forget + line));
}

Run make(const std::string& project, const Strings& arguments) {
  return inFreshShell(shellLine(Strings{"make", "-s", "-C", project} + arguments));
}

// With this script in the place of both solvers.
Run makeWith(const std::string& script, const Strings& arguments) {
  const std::string build = freshFolder();
  make(".", {"BUILD=" + build, build + "/flags"});  // older than the solvers, so they are kept
  for (const Problem& each : allProblems()) {
    writeFile(build + "/" + each.name, "#!/bin/sh\n" + script);
    chmod((build + "/" + each.name).c_str(), 0755);
  }
  return make(".", Strings{"BUILD=" + build} + arguments);
}

Run samplesWith(const std::string& script, const std::string& problem) {
  return makeWith(script, {"samples", "PROBLEM=" + problem});
}

const Group kSamples("make samples", [] {
  checkShows("the samples come first", samplesWith(ourLake(), "3197"), 0,
             {"ok      swan_lake sample-3\n", "ok      swan_lake already-joined\n"}, {"robot"});
  checkShows("a wrong answer", samplesWith("echo 3", ""), 2,
             {"ok      swan_lake sample-1\n", "FAILED  swan_lake sample-2\n", "\n-2\n+3\n",
              "FAILED  robot_cleaner sample-1\n"});
  checkShows("a right answer and a crash", samplesWith(ourRooms() + "; exit 9", "4991"), 2,
             {"FAILED", "+exit code 9"}, {"swan"});
  checkShows("no such problem", samplesWith("", "lake"), 2, {"PROBLEM must"});
  checkShows("make test names only the samples, and what fails", makeWith(ourLake(), {"test"}), 2,
             {"ok      swan_lake sample-3\n", "FAILED  robot_cleaner sample-1\n", "\n-49\n"},
             {"already-joined"});
});

// A build with a quick stand-in for the compiler. Each program that it makes prints how it was run.
class MockBuild {
 public:
  MockBuild() { install("GCC"); }

  std::string path(const std::string& name) const { return folder_ + "/" + name; }

  void install(const std::string& version) const {
    const std::string script = R"(for target; do :; done
[ "$target" = --version ] && exec echo VERSION
printf '#!/bin/sh\necho "ran $0 with $1"' > "$target" && chmod +x "$target"
)";
    writeFile(path("cxx"), replaceAll(script, "VERSION", version));
  }

  Run operator()(const Strings& arguments) const {
    return make(".", Strings{"BUILD=" + folder_, "CXX=sh " + path("cxx")} + arguments);
  }

 private:
  std::string folder_ = freshFolder();
};

const Group kOnly("ONLY", [] {
  const MockBuild build;
  checkShows("make test builds first, and runs nothing else",
             build({"test", "ONLY=한 $(word)", "THOROUGH=1"}), 0,
             {"solver_checks with 한 $(word)\n", "Building the solvers"}, {"sample", "judge"});
  checkShows("so does make test-judge", build({"test-judge", "ONLY=word"}), 0,
             {"judge_checks with word\n", "Building the judge"});

  const std::string checks = built("judge_checks");
  checkShows("a word picks its groups", run({checks, "THOROUGH=0"}), 0,
             {"ok      THOROUGH=0 (2 checks)\n2 passed"});
  checkShows("an unknown word", run({checks, "absent"}), 2, {"no group here has 'absent'"},
             {"passed"});
});

const Group kTilde("a leading ~", [] {
  const std::string project = copyOfProject();
  const std::string home = absolute(freshFolder()) + "/내 폴더";
  makeFolder(home);
  setenv("HOME", home.c_str(), 1);
  const std::string standIn = "for target; do :; done\necho built > $target\n";
  const std::string compiler = "CXX=sh " + shellQuote(absolute(fileOf("cxx", standIn)));
  make(project, {"install", compiler, "PREFIX=~/.local"});
  check("PREFIX", isFile(home + "/.local/bin/swan_lake"));
  make(project, {"install", compiler, "DESTDIR=~", "PREFIX=/a ~/b"});
  check("DESTDIR, and no later ~", isFile(home + "/a ~/b/bin/swan_lake"));
  checkShows("an unknown user", make(project, {"install", compiler, "PREFIX=~absent-user/a"}), 2,
             {"no such home folder"});
  check("nothing named ~ is made", listFiles(project + "/~*").empty());

  setenv("HOME", "/usr", 1);  // any folder with no space in its path: -n runs nothing
  checkShows("CXX and BUILD", make(project, {"-n", "CXX=~/cxx", "BUILD=~/out"}), 0,
             {"/usr/cxx ", "/usr/out/swan_lake"}, {"~"});
});

const Group kCores("the count of jobs", [] {
  const auto jobsWith = [](const std::string& cores, const std::string& flag) {
    const std::string getconf = absolute(executableOf("getconf", "#!/bin/sh\necho " + cores));
    const std::string path = "PATH=" + shellQuote(folderOf(getconf)) + ":$PATH ";
    return inFreshShell(path + "make -n all BUILD=" + freshFolder() + " " + flag);
  };
  checkShows("one for each core", jobsWith("6", ""), 0, {" -j6 "});
  checkShows("up to 8", jobsWith("12", ""), 0, {" -j8 "});
  checkShows("unless -j is given", jobsWith("6", "-j3"), 0, {"swan_lake"}, {"-j6"});
});

const Group kNewCompiler("another compiler under the same name", [] {
  const MockBuild build;
  build({"judge"});
  checkShows("the same one rebuilds nothing", build({"judge"}), 0, {"ran "}, {"Building"});
  build.install("Clang");
  checkShows("another rebuilds", build({"judge"}), 0, {"ran ", "Building the judge"});
});

void roundDownToSeconds(const std::string& path) {
  struct stat status {};
  stat(path.c_str(), &status);
  const utimbuf times{status.st_atime, status.st_mtime};
  utime(path.c_str(), &times);
}

const Group kWholeSeconds("a make that compares whole seconds, as on a Mac", [] {
  const MockBuild build;
  const std::string solver = build.path("swan_lake");
  const std::string stamp = build.path("flags");
  build({solver});
  build({stamp, "CXXFLAGS=-O0"});
  roundDownToSeconds(solver);
  roundDownToSeconds(stamp);
  const Run isUpToDate = build({"-q", solver, "FLAGS_ARE_CURRENT=1"});
  checkRun("new flags make stale what was just built", isUpToDate, "", "", 1);
});

const Group kLostLauncher("a launcher that was deleted", [] {
  const MockBuild build;
  for (const std::string target : {"judge", "bench"}) {
    build({target});
    std::remove(build.path("launch").c_str());
    build({target});
    check("make " + target + " builds it again", isFile(build.path("launch")));
  }
});

const SlowGroup kMakeJudge("make judge", [] {
  const std::string project = copyOfProject();
  const std::string input = absolute(fileOf("my $(input) 'a'.txt", "1 2\nLL\n"));
  const Strings arguments{"judge", "PROBLEM=3197", "SOLUTION=echo $((1 - 1))", "INPUT=" + input};
  checkShows("the first run", make(project, arguments), 0,
             {"Judging swan_lake", "passed on " + input, "Building the judge"});
  checkShows("the second run", make(project, arguments), 0, {"passed on"}, {"Building"});
  checkShows("make explain", make(project, {"explain", "PROBLEM=3197", "INPUT=" + input}), 0,
             {"on day 0."});

  const std::string theirs = absolute(freshFolder());
  const auto fromThere = [&](const std::string& line) {
    return inFreshShell("cd " + shellQuote(theirs) + "; export PWD; " + line);
  };
  const std::string name = "내 $(풀이) 'a'.cpp";
  const std::string code = "#include <cstdio>\nint main() { std::puts(\"DAY\"); }";
  writeFile(theirs + "/" + name, replaceAll(code, "DAY", "7"));
  const Run wrong = fromThere(shellLine({"make", "-C", absolute(project), "judge", "PROBLEM=3197",
                                         "SOLUTION=" + name, "MEMORY_LIMIT=99", "CC=cc"}));
  checkShows("a wrong file in another folder", wrong, 2, {"wrong answer", "Replay: ", " CC=cc "});
  const std::string answer =
      before(readFile(project + "/build/counterexamples/swan_lake.out"), "\n");
  writeFile(theirs + "/" + name, replaceAll(code, "DAY", answer));
  checkShows("its replay, once it is mended", fromThere(replayIn(wrong)), 0, {"99 MB", "passed on"},
             {"Building"});
});

const SlowGroup kMakeBench("make bench", [] {
  const std::string slowOnMany = R"(read size; [ "$size" = '20 20' ] && kill -XCPU $$; )"
                                 "{ echo $size; cat; } | " +
                                 ourRooms();
  checkShows("a slow solution is stopped, and the rest goes on",
             run({built("bench"), "4991", slowOnMany}, "", {600, 4096, 8}), 0,
             {"caves", "x | 4000 rooms, like the contest's", "open",
              "stopped: over 10 s | 1000 rooms", "two-cells", "x | 20000 rooms"},
             {"0.00x", "another answer"});
});

const Group kSwitches("THOROUGH=0", [] {
  setenv("THOROUGH", "0", 1);
  check("0 is off", !isThorough());
  setenv("THOROUGH", "1", 1);
  check("1 is on", isThorough());
});

}  // namespace
