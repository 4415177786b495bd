// Time and memory limits, and the report on a program that goes over one.
#include "../lib/verdict.h"
#include "judging.h"

namespace {

const Group kWaiting("waiting is not CPU time", [] {
  const auto passes = [](const std::string& line) {
    const Limits tight{0.5, 256};
    return verdictOn(run(shell(line), "", tight), "1\n", tight) == Verdict::kPassed;
  };
  check("a nap passes", passes("sleep 1; echo 1"));
  // The program stops its launcher, as Ctrl-Z would, for longer than a sleeper is allowed.
  check("Ctrl-Z changes nothing",
        passes("kill -STOP $PPID; sleep 3.2; kill -CONT $PPID; sleep 0.1; echo 1"));
  std::signal(SIGCHLD, SIG_IGN);
  check("SIGCHLD may be ignored", passes("echo 1"));
});

const Group kWatching("watching a program", [] {
  if (lacksProc()) return;
  checkShows("a sleeper", lakeJudge().within("0.01")("sleep 500"), 1, {"time limit", "asleep"});
  const std::string hog =
      R"(awk 'BEGIN { for (s = "x"; length(s) < 3e7;) s = s s; system("sleep 9") }')";
  const Run third = run(shell("sleep 8 | sleep 8 | " + hog + "; echo survived"), "", {30, 20});
  check("a third child's memory is watched", third.output.empty() && third.megabytes > 20);
  checkShows("MEMORY_LIMIT", quickJudge().with(&Judge::megabytes, "1")("awk 1 | cat > /dev/null"),
             1, {"memory limit: over 1 MB\n"});
});

// Builds a filter that copies an answer. Before it copies `answer`, it uses this much CPU time and
// memory, so the verdict does not depend on the machine's speed.
std::string spender(int answer, double seconds, int megabytes) {
  static const std::string program = [] {
    const std::string source = fileOf("spender.cpp", R"(#include <cstdio>
#include <cstdlib>
#include <ctime>
int main(int, char** words) {
  int answer = 0;
  std::scanf("%d", &answer);
  if (answer == std::atoi(words[1])) {
    const long bytes = std::atol(words[3]) << 20;
    char* const memory = new char[bytes];
    for (long i = 0; i < bytes; i += 1024) memory[i] = 1;
    while (std::clock() < std::atof(words[2]) * CLOCKS_PER_SEC) continue;
  }
  std::printf("%d\n", answer);
})");
    run(shell("${CXX:-g++} " + source + " -o " + source + ".out"));
    return source + ".out";
  }();
  return ourLake() + " | " + program + " " + decimal(answer) + " " + decimal(seconds) + " " +
         decimal(megabytes);
}

const Group kMargins("by how much", [] {
  const Judge timed = quickJudge().within("0.3");
  checkShows("more time", timed(spender(0, 0.4, 0)), 1,
             {"time limit: over 0.3 s", "Given 1.5 s", "was right, and needed "},
             {"The swans meet"});
  const Judge narrow = quickJudge().with(&Judge::megabytes, "200");
  checkShows("more memory", narrow(spender(0, 0, 210)), 1,
             {"memory limit: over 200 MB", "400 MB", "was right, and needed", " and 2"});
  checkShows("close to the memory limit", narrow(spender(0, 0, 170)), 0,
             {"passed", "% of the memory limit"}, {"time limit"});
  checkShows("far from both limits", narrow(spender(0, 0, 100)), 0, {"passed"}, {"Reminder"});
  checkShows("SIGXCPU", quickJudge()("kill -XCPU $$"), 1, {"time limit"}, {"runtime error"});
  if (!isThorough()) return;
  checkShows("close to the time limit", quickJudge().within("4")(spender(0, 3.25, 0)), 0,
             {"passed", "% of the time limit"}, {"memory limit"});
});

const SlowGroup kFullSize("twice the time at full size", [] {
  const std::string slowWhenFrozen = spender(1499, 1.2, 0);
  checkShows("under the usual limit", lakeJudge().withUsualTime()(slowWhenFrozen), 0,
             {"passed all", "over the usual limit"});
  checkShows("but not under a TIME_LIMIT", lakeJudge().within("1")(slowWhenFrozen), 1,
             {"over 1 s", "1500 x 1500", "first stage passed"}, {"contest data"});
});

// It is stopped on any lake of 1,000 rows or more.
std::string slowWhenLarge(const std::string& filter) {
  return R"(read rows columns; [ $rows -ge 1000 -a $columns -ge 100 ] && kill -XCPU $$; )"
         R"({ echo $rows $columns; cat; } | )" +
         ourLake() + filter;
}

const Group kSlowReports("the report on a slow program", [] {
  const Run right = lakeJudge()(slowWhenLarge(""));
  checkShows("it is right", right, 1,
             {"time limit", "1100 x 900", "must reach 1500 x 1500", "that it finished is ",
              "right on ", "usual causes", "tests/swan_lake/two_queues.cpp"},
             {"The swans meet", "Actual", "endless"});
  const Strings counts = split(after(right.output, "right on "));  // "93 of the 93 small inputs"
  check("on all that were tried", counts.at(0) == counts.at(3) && std::stoi(counts[0]) > 30);

  const Judge judge = lakeJudge();
  checkShows("it is wrong too", judge(slowWhenLarge(" | sed 's/^0$/1/'")), 1,
             {"time limit", "usual causes", "wrong answer", "Input:\n  1 2\n  LL\n", "Saved"});
  checkEqual("the wrong answer is what is saved", readFile(judge.saved() + ".in"), "1 2\nLL\n");

  const std::string slowOnMany =
      R"(text=$(cat); [ ${#text} -gt 500 -o ${#text} -lt 10 ] && kill -XCPU $$; )"
      R"(echo "$text" | )";
  checkShows("a smaller input that it does not finish", roomJudge()(slowOnMany + ourRooms()), 1,
             {"too large to show", "did not finish is only-the-robot", "  1 1\n  o\n"});
  checkShows("it never finishes", roomJudge()("kill -XCPU $$"), 1,
             {"right on 0 of", "over a limit on the rest", "every order", "textbook.cpp"},
             {"endless", "must reach"});
});

const SlowGroup kSlowScripts("slow scripts", [] {
  const Strings advice{"it must reach 1500 x 1500", "It was right on", "usual causes",
                       "two_queues"};
  if (!lacks("Python")) {
    checkShows("a search every day, in Python",
               lakeJudge().within("1")("python3 tests/suite/programs/search_every_day.py"), 1,
               Strings{"time limit"} + advice, {"wrong answer", "endless"});
    checkShows("PyPy is suggested", quickJudge().within("0.01")("python3 -c 'while 1: pass'"), 1,
               {"544 MB", "TIME_LIMIT=", "usual causes", "pypy3"});
  }
  if (lacks("Node.js")) return;
  checkShows("marking on leaving the queue, in JavaScript",
             lakeJudge().within("1")("tests/suite/programs/marks_on_leaving.js"), 1,
             Strings{" limit"} + advice, {"wrong answer", "endless"});
});

}  // namespace
