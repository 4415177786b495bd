// The judge's own behaviour: its inputs, each verdict, shrinking and its errors.
#include <csignal>
#include <set>

#include "../lib/shrink.h"
#include "../swan_lake/generator.h"
#include "check.h"

namespace {

// Works in a folder of its own, to leave the user's saved counterexamples alone.
Run judge(const std::string& problem, const std::string& solution,
          const std::string& seconds = "30", const std::string& seed = "1") {
  mkdir(built("scratch/" + std::to_string(getpid())).c_str(), 0777);
  return run({built("judge"), problem, solution, seconds, seed,
              built("scratch/" + std::to_string(getpid()))},
             "");
}

const Group kJudgeInputs("judge inputs", [](const Problem& problem) {
  std::set<std::string> seen;
  bool valid = true;
  for (const PlannedTest& planned : testPlan(problem, 1)) {
    if (!contains(planned.name, "random")) continue;
    const Test test = planned.make();
    const Grids grids = splitGrids(test.input);
    valid = valid && problem.allValid(grids);
    seen.insert("grids " + std::to_string(grids.size()));
    seen.insert("answer of length " + std::to_string(split(test.expected)[0].size()));
    for (const Grid& grid : grids)
      seen.insert({"height " + std::to_string(heightOf(grid)),
                   "width " + std::to_string(widthOf(grid)),
                   "dirt " + std::to_string(findAll(grid, "*").size())});
  }
  check(problem.name + " random inputs are valid", valid);
  for (const std::string& extreme : &problem == &lakeProblem()
                                        ? Strings{"height 1", "width 1", "answer of length 3"}
                                        : Strings{"height 1", "width 1", "height 20", "width 20",
                                                  "dirt 0", "dirt 10", "grids 4"})
    check(problem.name + " random inputs include " + extreme, seen.count(extreme) > 0);
  Random random(1);
  for (const Workload& worst : problem.worstCases) {
    const Grids grids = worst.generate(random);
    check(problem.name + " worst case " + worst.name + " is valid", problem.allValid(grids));
  }
  const auto input = [&](int seed) { return testPlan(problem, seed)[100].make().input; };
  check(problem.name + " SEED picks the inputs", input(1) == input(1) && input(1) != input(2));
});

const Group kVerdicts("verdicts", [] {
  const std::string ours = built("robot_cleaner"),
                    scratch = built("scratch/" + std::to_string(getpid()) + "/");
  const auto rooms = [](const std::string& solution) { return judge("robot_cleaner", solution); };
  const Run chatty = rooms("echo debugging >&2; printf ' %s' $(" + ours + ")");
  checkShows("passes, whatever the spacing", chatty, 0,
             {"Reminder", "passed all", "Slowest: ", "Peak memory: ", "this machine's"});
  check("reminds once, with no progress or colour",
        split(chatty.output, "\n").size() == 3 && !contains(chatty.output, "\x1B"), chatty.output);

  checkShows(
      "ignores its input", rooms("echo 7"), 1,
      {"wrong answer on case sample-1", "Input:\n  1 1\n  o\n  0 0\nExpected:\n  0\nActual:\n  7\n",
       "no dirt", "Replay: echo 7 < "});
  const std::string saved = scratch + "counterexamples/robot_cleaner";
  check("saves the counterexample",
        readFile(saved + ".in") == "1 1\no\n0 0\n" && readFile(saved + ".out") == "0\n");
  checkShows("prints too much", rooms(ours + "; echo 0"), 1, {"wrong answer"});
  checkShows("exit code", rooms(ours + "; echo oops >&2; exit 3"), 1,
             {"runtime error", "exit code 3", "End of stderr:\n  oops"});
  checkShows("signal", rooms("kill -SEGV $$"), 1,
             {"runtime error", "signal " + std::to_string(SIGSEGV)});
  checkShows("hangs", judge("robot_cleaner", "sleep 50", "0.1"), 1, {"time limit", "over 0.1 s"});
  const Run flood = rooms("yes");
  checkShows("floods", flood, 1, {"wrong answer", "flooding"});
  check("a flood is not dumped", flood.output.size() < 1000);

  writeFile(scratch + "my hog.cpp",
            "char memory[300 << 20];\nint main() { for (int i = 0; i < 300 << 20; i += 4096) "
            "((volatile char*)memory)[i] = 1; }\n");
  checkShows("memory", rooms(scratch + "my hog.cpp"), 1, {"memory limit", "over 256 MB"});
  if (access("/proc/self/statm", R_OK) == 0) {
    const Run hog =
        run(shell(shellQuote(scratch + "solutions/my hog") + "; echo survived"), "", {30, 50});
    check("a hog under a shell is stopped", hog.output.empty() && hog.megabytes > 50);
  }
  writeFile(scratch + "broken.cpp",
            "#if defined(ONLINE_JUDGE) && defined(BOJ)\n#error as the judge builds it\n#endif\n");
  checkShows("compile error", rooms(scratch + "broken.cpp"), 1,
             {"compile error", "as the judge builds it"});
});

// The stray process holds the pipe to cat open as descriptor 9, so cat ends only once it is gone.
const Group kCleanUp("clean up", [] {
  const std::string line = built("judge") + " robot_cleaner ",
                    rest = " 50 1 " + built("scratch") + " 9>&1";
  const Limits patience{20};
  checkShows("leaves children",
             run(shell(line + "'sleep 50 & " + built("robot_cleaner") + "'" + rest + " | cat"), "",
                 patience),
             0, {"runtime error", "left child processes"});
  // Ctrl-C signals the launcher, which is the program's parent.
  checkShows(
      "is interrupted",
      run(shell(line + "'sleep 50 & kill -INT $PPID; wait'" + rest + " | cat"), "", patience), 0,
      {"signal " + std::to_string(SIGKILL)});
});

const Group kShrinking("shrinking", [] {
  const auto shrunk = [](const Problem& problem, const Grids& grids, double seconds,
                         const std::function<bool(const Grids&)>& fails) {
    return problem.format(Shrinker(problem, seconds, fails).shrink(grids));
  };
  Random random(7);
  const Grids large{lake::randomLake(random, 300, 400)};
  int tries = 0;
  const std::string tiny =
      shrunk(lakeProblem(), large, 60, [&](const Grids&) { return ++tries > 0; });
  check("a lake shrinks to its swans, in large chunks",
        tiny.size() <= 10 && contains(tiny, "L") && tries < 100, tiny);
  check("shrinking stops when its time is up", shrunk(lakeProblem(), large, 0, [](const Grids&) {
                                                 return true;
                                               }) == lakeProblem().format(large));
  const std::string simple = shrunk(roomProblem(), {{"ox*x*"}}, 60,
                                    [](const Grids& grids) { return widthOf(grids[0]) == 5; });
  check("cells are simplified", simple == "5 1\no....\n0 0\n", simple);

  const Run twoRooms = judge("robot_cleaner", built("tests/robot_cleaner/mistakes/leftover-state"));
  checkShows("a bug that needs two rooms keeps both", twoRooms, 1,
             {"Shrunk from", "Input:\n  1 1\n  o\n  2 ", "Actual:\n  0\n  0\n\n", "Answer 2: "});
  checkShows("shrinking keeps the verdict",
             judge("swan_lake", "read rows columns; [ $rows -gt 4 ] && exit 3; echo no"), 1,
             {"runtime error", "Input:\n  5 1\n"});
  const std::string wide = evidence(lakeProblem(), testOf(lakeProblem(), "large", large), {});
  check("a large input is not dumped", contains(wide, "too large to show") && wide.size() < 1000,
        excerpt(wide, 20));
});

const Group kJudgeErrors("judge errors", [] {
  const auto fails = [](const Run& result, const std::string& message) {
    checkRun(message, result, "", "judge: " + message + "\n", 2);
  };
  fails(judge("", ""), "PROBLEM is missing, expected swan_lake or robot_cleaner");
  fails(judge("lake", ""), "PROBLEM is 'lake', expected swan_lake or robot_cleaner");
  fails(judge("swan_lake", "absent.cpp"), "no such file: absent.cpp");
  fails(judge("swan_lake", "sh absent.sh"), "no such file: absent.sh");
  fails(judge("swan_lake", "absent-command -x"), "no such file or command: absent-command");
  fails(judge("swan_lake", "README.md"),
        "README.md is neither C++ nor executable: give a command, such as SOLUTION='python3 "
        "mine.py'");
  fails(judge("swan_lake", "", "2s"), "TIME_LIMIT is '2s', expected seconds from 0.001 to 3600");
  fails(judge("swan_lake", "", "1", "-1"),
        "SEED is '-1', expected a whole number of up to 19 digits");
});

}  // namespace
