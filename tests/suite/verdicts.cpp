// The judge's verdicts, limits and stages, and its errors of set-up.
#include "../lib/paths.h"
#include "../lib/verdict.h"
#include "judging.h"

namespace {

const std::string kOurs = built("robot_cleaner");

const Group kVerdicts("verdicts", [] {
  const Judge judge;  // one for all, so that its saved counterexample spares the shrinking
  const Run chatty = judge("echo debugging >&2; printf ' %s' $(" + kOurs + ")");
  checkShows("passes, with reminders", chatty, 0,
             {"Judging robot_cleaner: 'echo debugging", "within 30 s of CPU time and 256 MB.\n",
              "to stderr", "presentation error", "passed all", "Slowest: ", "Peak memory: "});
  check("reminds once", chatty.output.find("to stderr") == chatty.output.rfind("to stderr"));
  check("no progress or colour in a pipe", !contains(chatty.output, "\x1B"));
  check("only blanks at the end are forgiven",
        isSpacedRight("1 \r\n2\n\n", "1\n2\n") && isSpacedRight("1", "1\n") &&
            !isSpacedRight(" 1\n", "1\n") && !isSpacedRight("1\n\n2\n", "1\n2\n"));
  checkShows("prints too much", judge("echo Answer:; " + kOurs), 1,
             {"wrong answer", "among other output"});
  checkShows("exit code", judge("echo oops >&2; exit 3"), 1,
             {"runtime error: exit code 3", "End of stderr:\n  oops"});
  checkShows("signal", judge("A=1 sh -c 'kill -SEGV $$'; exit"), 1,
             {"runtime error: signal " + std::to_string(SIGSEGV)});
  const Run flood = judge("yes");
  checkShows("floods", flood, 1, {"wrong answer", "flooding"});
  check("a flood is not dumped", flood.output.size() < 1000);
  checkShows("compile error",
             judge(fileOf("a.cpp", "#if ONLINE_JUDGE && BOJ\n#error as BOJ builds it\n#endif\n")),
             1, {"compile error", "as BOJ builds it"});
  // The stray process holds the pipe to cat open as descriptor 9, so cat ends only once it is gone.
  const auto withStray = [&](const std::string& then) {
    return run(shell(judge.line("sleep 500 & " + then) + " 9>&1 | cat"), "", {20, 4096, 8});
  };
  checkShows("leaves children", withStray(kOurs), 0, {"runtime error", "left child processes"});
  checkShows("Ctrl-C reaches the launcher", withStray("kill -INT $PPID; wait"), 0,
             {"signal " + std::to_string(SIGKILL)});
});

const Group kStages("stages and the saved counterexample", [] {
  const Judge judge;
  const std::string
      noDirt = R"(text=$(cat); echo "$text" | grep -qx '1 1' && echo 7 || echo "$text" | )" + kOurs,
      saved = judge.folder + "/counterexamples/robot_cleaner";
  checkShows("a fault of stage 2", judge(noDirt), 1,
             {"wrong answer\n\nInput:\n  1 1\n  o\n  0 0\nExpected:\n  0\nActual:\n  7\n",
              "first stage passed", "holds no such input:\n  a room with no dirt",
              "Found on input only-the-robot", "Replay: (text="});
  check("saves the counterexample",
        readFile(saved + ".in") == "1 1\no\n0 0\n" && readFile(saved + ".out") == "0\n");
  const Run again = judge(noDirt);
  check("tries it first",
        contains(again.output, "Found on the saved") && !contains(again.output, "first stage"),
        again.output);
  checkShows("a fault of stage 1 comes first, and shrinks to no other", judge("echo 7"), 1,
             {"Input:\n  2 2\n", "Expected:\n  3\n", "Found on input sample-1"});
  writeFile(saved + ".in", "2 2\no\n");
  checkShows("a damaged counterexample is passed over", judge("exit 3"), 1,
             {"Found on input sample-1"});
  if (!isThorough()) return;
  const Run both = run(shell(judge.line(fileOf("a.c", "int main(void) { return 3; }")) + " & " +
                             judge.line(fileOf("a.c", "int main(void) { return 4; }")) + "; wait"),
                       "");
  if (contains(both.errors, "not installed")) return skip("two runs at once, for want of gcc");
  checkShows("two runs at once", both, 0, {"exit code 3", "exit code 4"});
});

const Group kWaiting("waiting is not CPU time", [] {
  const Limits tight{0.5, 256};
  const auto verdict = [&](const Run& result) { return nameOf(verdictOn(result, "1\n", tight)); };
  check("a nap passes", verdict(run(shell("sleep 1; echo 1"), "", tight)) == "passed");
  // The program stops its launcher, as Ctrl-Z would, for longer than a sleeper is allowed.
  check("Ctrl-Z changes nothing",
        verdict(run(shell("kill -STOP $PPID; sleep 3.2; kill -CONT $PPID; sleep 0.1; echo 1"), "",
                    tight)) == "passed");
  std::signal(SIGCHLD, SIG_IGN);
  check("SIGCHLD may be ignored", verdict(run(shell("echo 1"), "", tight)) == "passed");
});

const Group kLimits("limits", [] {
  if (isThorough())
    checkShows("an endless loop", Judge{"swan_lake", "0.1"}("while :; do :; done"), 1,
               {"time limit", "endless loop\n\nInput:\n  3 2\n"});
  const std::string slowOn1499 =
      "#include <ctime>\n#include <cstdio>\nint main() { int day; std::scanf(\"%d\", &day); "
      "while (day == 1499 && std::clock() < 1.2 * CLOCKS_PER_SEC);\nstd::printf(\"%d\", day); }";
  if (isThorough()) {
    const std::string source = fileOf("a.cpp", slowOn1499),
                      line = built("swan_lake") + " | " + source + ".out";
    run(shell("${CXX:-g++} " + source + " -o " + source + ".out"), "");
    checkShows("a full-size extreme gets twice the usual time", Judge{"swan_lake", ""}(line), 0,
               {"over the usual limit"});
    checkShows("but not twice a TIME_LIMIT", Judge{"swan_lake", "1"}(line), 1,
               {"over 1 s", "first stage passed"});
  }
  const std::string hog =
      "awk 'BEGIN { for (s = \"x\"; length(s) < 3e7;) s = s s; system(\"sleep 9\") }'";
  if (!exists("/proc/self/stat")) return skip("watching a program as it runs, for want of /proc");
  checkShows("a sleeper", Judge{"swan_lake", "0.01"}("sleep 500"), 1, {"time limit", "asleep"});
  const Run third = run(shell("sleep 8 | sleep 8 | " + hog + "; echo survived"), "", {30, 20});
  check("a third child's memory is watched", third.output.empty() && third.megabytes > 20);
  checkShows("MEMORY_LIMIT", Judge{"swan_lake", "", "1"}("awk 1"), 1,
             {"memory limit: over 1 MB\n"});
});

const Group kSetUp("errors of set-up", [] {
  const auto fails = [](const Run& result, const std::string& message) {
    checkRun(message, result, "", "judge: " + message + "\n", 2);
  };
  fails(Judge{""}(""), "PROBLEM is missing, expected swan_lake or robot_cleaner");
  fails(Judge{"lake"}(""), "PROBLEM is 'lake', expected swan_lake or robot_cleaner");
  for (const std::string name :
       {"absent.cpp", "~/absent.cpp", "absent (1).cpp", "my absent.py", "absent's.cpp", "tests"})
    fails(Judge{}(name), "no such file or command: " + name);
  fails(Judge{}("sh ~/absent.sh"), "no such file: " + variable("HOME") + "/absent.sh");
  fails(Judge{}("README.md"),
        "README.md is not C++, C, Java, Python, JavaScript or executable: give a command, such as "
        "SOLUTION='ruby mine.rb'");
  const std::string script = fileOf("a.js", "");
  fails(run(shell("PATH=/absent " + Judge{}.line(script)), ""),
        script + " needs node, which is not installed");
  fails(Judge{"swan_lake", "2s"}(""), "TIME_LIMIT is '2s', expected seconds from 0.001 to 3600");
  fails(Judge{"swan_lake", "", "0"}(""), "MEMORY_LIMIT is '0', expected megabytes from 1 to 65536");
  fails(Judge{"swan_lake", "", "", "-1"}(""),
        "SEED is '-1', expected a whole number of up to 19 digits");
  fails(Judge{"swan_lake", "", "", "1", "README.md"}(""),
        "cannot write in README.md/counterexamples");
  const Run piped = Judge{}("cat | absent-command");
  check("a missing command in a pipe",
        piped.exitCode == 2 && contains(piped.errors, "cannot start"), piped.output);
  checkShows("no SOLUTION", run(shell("CXX=false " + Judge{}.line("")), ""), 1,
             {"since no SOLUTION was given"});

  const std::string mine = fileOf("mine.sh", "exit 5\n"), caller = mine.substr(0, mine.rfind('/'));
  const std::string make =
      "cd " + shellQuote(caller) + " && CALLER=$PWD && cd \"$OLDPWD\" && export CALLER && ";
  checkShows("finds a file in the caller's folder",
             run(shell(make + Judge{}.line("sh mine.sh")), ""), 1,
             {"exit code 5", "Replay: sh mine.sh < ", absolute(".")});
});

}  // namespace
