// A fault of the set-up is one line on stderr, and never a verdict.
#include "judging.h"

namespace {

void checkCannotJudge(const Run& result, const Strings& facts) {
  checkShows(facts[0], result, 2, Strings{"stderr: judge: "} + facts);
  check(facts[0] + " is all that is said",
        result.output.empty() && split(result.errors, "\n").size() == 1, transcriptOf(result));
}

const Group kSetUp("errors of set-up", [] {
  const Judge judge = roomJudge();
  checkCannotJudge(Judge{""}(""), {"PROBLEM is missing", "swan_lake", "robot_cleaner"});
  checkCannotJudge(Judge{"lake"}(""), {"PROBLEM is 'lake'", "3197", "4991"});
  for (const std::string name :
       {"absent.cpp", "~/absent.cpp", "absent (1).cpp", "my absent.py", "absent's.cpp", "tests"}) {
    checkCannotJudge(judge(name), {"no such file or command: " + name});
  }
  checkCannotJudge(judge("sh ~/absent.sh"), {"no such file: " + variable("HOME") + "/absent.sh"});
  checkCannotJudge(judge("README.md"), {"README.md", ".cpp .c .java .py .js", "give a command"});
  const std::string script = fileOf("a.js", "");
  checkCannotJudge(judge.under("PATH=/absent")(script), {script + " needs node", "not installed"});
  checkCannotJudge(judge.within("2s")(""), {"TIME_LIMIT is '2s'", "0.001 to 3600"});
  checkCannotJudge(judge.with(&Judge::megabytes, "0")(""), {"MEMORY_LIMIT is '0'", "1 to 65536"});
  checkCannotJudge(judge.with(&Judge::seed, "-1")(""), {"SEED is '-1'", "whole number"});
  checkCannotJudge(judge.with(&Judge::folder, "README.md")(""), {"cannot write in README.md"});
  checkShows("a missing command in a pipe", judge("cat | absent-command"), 2, {"cannot start"});
});

const Group kSolutionForms("forms of SOLUTION", [] {
  const std::string mine = executableOf("mine.sh", "#!/bin/sh\nexit 5\n");
  const std::string theirs = absolute(folderOf(mine));
  writeFile(theirs + "/README.md", "1 2\nLL\n");
  const Judge fromThere =
      lakeJudge().under("CALLER=" + shellQuote(theirs)).with(&Judge::input, "README.md");
  checkShows("a command in the caller's folder", fromThere("sh mine.sh"), 1,
             {"exit code 5", "Replay: make -C ", " SOLUTION='sh mine.sh' ", absolute(".")});
  checkShows("a script there", fromThere("mine.sh"), 1, {theirs + "/mine.sh", "exit code 5"});
  checkShows("a file of the project's, from there", fromThere(ourLake()), 0, {"passed"});
  checkShows("a file under ~", quickJudge().under("HOME=" + shellQuote(theirs))("~/mine.sh"), 1,
             {"exit code 5"});
  if (!isThorough()) return;
  checkShows("none", quickJudge()(""), 0, {"swan_lake.cpp", "no SOLUTION was given", "passed"});
});

}  // namespace
