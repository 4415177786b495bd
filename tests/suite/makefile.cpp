// The make targets, in a copy of the project.
#include "judging.h"

namespace {

std::string copyOfProject() {
  std::string copy = freshFolder();
  run({"cp", "-R", "Makefile", "swan_lake.cpp", "robot_cleaner.cpp", "tests", copy});
  return copy;
}

Run make(const std::string& project, const Strings& arguments) {
  const std::string forget = "unset MAKEFLAGS MAKELEVEL PROBLEM SOLUTION INPUT CXXFLAGS LDFLAGS; ";
  return run(shell(forget + shellLine(Strings{"make", "-s", "-C", project} + arguments)));
}

const Group kSamples("make samples", [] {
  const auto samples = [](const std::string& solvers, const std::string& problem) {
    return run({"sh", "tests/samples.sh", solvers, problem});
  };
  checkShows("the samples come first", samples(BUILD_DIR, "3197"), 0,
             {"ok      swan_lake sample-3\n", "ok      swan_lake already-joined\n"}, {"robot"});
  const std::string wrong = executableOf("swan_lake", "#!/bin/sh\necho 3\n");
  checkShows("a wrong answer", samples(folderOf(wrong), "swan_lake"), 1,
             {"ok      swan_lake sample-1\n", "FAILED  swan_lake sample-2\n", "\n-2\n+3\n"});
  const std::string crashes =
      executableOf("robot_cleaner", "#!/bin/sh\n" + ourRooms() + "\nexit 9");
  checkShows("a right answer and a crash", samples(folderOf(crashes), "4991"), 1,
             {"FAILED", "+exit code 9"});
  checkShows("no such problem", samples(BUILD_DIR, "lake"), 2, {"PROBLEM"});
});

const SlowGroup kMakeJudge("make judge", [] {
  const std::string project = copyOfProject();
  const std::string input = absolute(fileOf("my $(input) 'a'.txt", "1 2\nLL\n"));
  const Strings arguments{"judge", "PROBLEM=3197", "SOLUTION=echo $((1 - 1))", "INPUT=" + input};
  checkShows("the first run", make(project, arguments), 0,
             {"Judging swan_lake", "passed on " + input, "Building the judge"});
  checkShows("the second run", make(project, arguments), 0, {"passed on"}, {"Building"});
});

const Group kSwitches("THOROUGH=0", [] {
  setenv("THOROUGH", "0", 1);
  check("0 is off", !isThorough());
  setenv("THOROUGH", "1", 1);
  check("1 is on", isThorough());
});

}  // namespace
