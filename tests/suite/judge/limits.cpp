// Time and memory limits.
#include <ctime>
#include <thread>

#include "../../lib/base/parallel.h"
#include "../../lib/judge/verdict.h"
#include "spender.h"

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

const Group kDeadline("the time for an experiment", [] {
  const Deadline brief(0.1);
  const Deadline longer(1);
  std::this_thread::sleep_for(std::chrono::milliseconds(1100));
  check("it is stretched while no work gets done", !longer.hasPassed());
  check("but not for ever", brief.hasPassed());
  const Deadline busy(0.2);
  const std::clock_t start = std::clock();
  while (std::clock() - start < CLOCKS_PER_SEC / 4) continue;
  check("and not once the work has had its time", busy.hasPassed());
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

const Group kMargins("by how much", [] {
  const Judge timed = quickJudge().within("0.3");
  checkShows("more time", timed(spender(0, 0.4, 0)), 1,
             {"time limit: over 0.3 s", "Given 2.1 s", "was right, and needed "},
             {"The swans meet", "never ends"});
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

// The first sample is made the slowest. Only a frozen lake of full size has the answer 1499.
const Group kLargest("the input that is close to the memory limit", [] {
  const std::string mark = freshFolder() + "/has-run";
  const std::string slowAtFirst = "{ : > " + mark + "; " + spender(3, 1, 0) + "; exit; }";
  const std::string solution =
      "[ -e " + mark + " ] || " + slowAtFirst + "; " + spender(1499, 0, 170);
  checkShows("is named", lakeJudge().with(&Judge::megabytes, "200")(solution), 0,
             {"passed all", "% of the memory limit, on input frozen-"});
});

const SlowGroup kFullSize("twice the time at full size", [] {
  const std::string slowWhenFrozen = spender(1499, 1.2, 0);
  checkShows("under the usual limit", lakeJudge().withUsualTime()(slowWhenFrozen), 0,
             {"passed all", "over the usual limit"});
  checkShows("but not under a TIME_LIMIT", lakeJudge().within("1")(slowWhenFrozen), 1,
             {"over 1 s", "1500 x 1500", "first stage passed"}, {"contest data"});
});

const Group kNoise("a noisy first run", [] {
  const auto slowOnlyOnce = [](const std::string& then) {
    const std::string mark = freshFolder() + "/has-run";
    return "[ -e " + mark + " ] || { : > " + mark + "; kill -XCPU $$; }; " + then;
  };
  checkShows("is forgiven on a tiny input", quickJudge()(slowOnlyOnce("echo 0")), 0, {"passed"});
  checkShows("and on any other", roomJudge()(slowOnlyOnce(ourRooms())), 0, {"passed all"});
  checkShows("but its wrong answer is not", quickJudge()(slowOnlyOnce("echo 7")), 1,
             {"wrong answer"}, {"time limit"});
});

const SlowGroup kSlowScripts("slow scripts", [] {
  const Strings advice{"as the input grows", "a full-size one", "on every day", "two_queues"};
  if (!lacks("Python")) {
    checkShows("a search every day, in Python",
               lakeJudge().within("1")("python3 tests/suite/judge/programs/search_every_day.py"), 1,
               Strings{"time limit"} + advice, {"\nwrong answer"});
    checkShows("PyPy is suggested", onWideLake().within("0.01")("python3 -c 'while 1: pass'"), 1,
               {"544 MB", "TIME_LIMIT=", kLeads + "Python 3 itself", "Other", "pop(0)"});
    checkShows("a limit too low to start in", quickJudge().within("0.001")("python3 -c 'print(0)'"),
               1, {"time limit", "was right"}, {"never ends"});
  }
  if (lacks("Node.js")) return;
  checkShows("marking on leaving the queue, in JavaScript",
             lakeJudge().within("1")("tests/suite/judge/programs/marks_on_leaving.js"), 1,
             {" limit", "as the input grows", "mark it when it joins"}, {"\nwrong answer"});
});

}  // namespace
