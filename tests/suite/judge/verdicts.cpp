// The judge's verdicts, and what it leaves behind: nothing.
#include "../../lib/judge/verdict.h"
#include "judging.h"

namespace {

const Group kVerdicts("verdicts", [] {
  const Run chatty = roomJudge()("echo debugging >&2; printf ' %s' $(" + ourRooms() + ")");
  checkShows("passes, with reminders", chatty, 0,
             {"Judging robot_cleaner: 'echo debugging", "30 s of CPU time and 256 MB", "passed all",
              "Slowest: ", "Peak memory: ", "to stderr", "may call", "presentation error"},
             {"\x1B"});
  check("reminds once", !contains(after(chatty.output, "to stderr"), "to stderr"));
  check("blanks at the end are forgiven", isSpacedRight("1 \r\n2\n\n", "1\n2\n"));
  check("so is a missing line end", isSpacedRight("1", "1\n"));
  check("a leading blank is not", !isSpacedRight(" 1\n", "1\n"));
  check("nor is an empty line", !isSpacedRight("1\n\n2\n", "1\n2\n"));

  const Judge judge = quickJudge();
  checkShows("exit code", judge("echo oops >&2; exit 3"), 1,
             {"runtime error: exit code 3", "End of stderr:\n  oops", "Input:"});
  checkShows("signal", judge("A=1 sh -c 'kill -SEGV $$'; exit"), 1,
             {"runtime error: signal " + std::to_string(SIGSEGV)});
  const Run flood = judge("yes");
  checkShows("floods", flood, 1, {"wrong answer", "flooding"});
  check("a flood is not dumped", flood.output.size() < 1500);
});

const Group kHarmless("a program's output stays text", [] {
  checkShows("in a report", quickJudge()(R"(printf 'a\033b\177c\302\233d\233e\355\225\234')"), 1,
             {"Actual:\n  a?b?c??d?e한\n", "got 'a?b?c??d?e한'"});
  for (const std::string lead : {"", "a", "ab"}) {
    const std::string whole = lead + repeat("한", int(160 - lead.size()) / 3);
    checkEqual("a cut between characters", shortened(lead + repeat("한", 200)), whole + " ...");
  }
  checkShows("in an error", quickJudge()("absent\x1B[2J"), 2, {"absent?[2J"});
});

// Each stray process, the janitor too, holds the pipe open as descriptor 9. So cat ends only once
// they are all gone.
Run runUntilAllHaveEnded(const Judge& judge, const std::string& solution) {
  return run(shell(judge.line(solution) + " 9>&1 | cat"), "", {20, 4096, 8});
}

const Group kLeftovers("nothing is left behind", [] {
  const Judge judge = quickJudge();
  checkShows("children", runUntilAllHaveEnded(judge, "sleep 500 & echo 0"), 0,
             {"runtime error", "left child processes"});
  checkShows("Ctrl-C reaches the launcher",
             runUntilAllHaveEnded(judge, "sleep 500 & kill -INT $PPID; wait"), 0,
             {"signal " + std::to_string(SIGKILL)});

  // The shell notes its own number, and then becomes the judge.
  const std::string number = judge.folder + "/number";
  const Judge noted = judge.under("sh -c 'echo $$ > " + number + "; exec \"$@\"' sh");
  const std::string workspaces = judge.folder + "/solutions/run-*";
  for (const std::string signal : {"INT", "KILL"}) {
    const std::string seen = freshFolder() + "/seen";
    const std::string look = "ls -d " + workspaces + " > " + seen;
    std::signal(SIGINT, SIG_DFL);  // a suite run in the background ignores it
    runUntilAllHaveEnded(noted, look + "; kill -" + signal + " $(cat " + number + "); sleep 500");
    check("there was a folder to remove", contains(readFile(seen), "/run-"));
    check("it is gone after SIG" + signal, listFiles(workspaces).empty());
  }
});

const SlowGroup kAtOnce("two runs at once", [] {
  const std::string suite = built("judge_checks") + " 'stays text'";
  checkShows("of the suite", run(shell(suite + " & " + suite + "; wait")), 0,
             {" 0 failed", " 0 failed"});
  if (lacks("C99")) return;
  const Judge judge = quickJudge();
  const std::string three = judge.line(fileOf("a.c", "int main(void) { return 3; }"));
  const std::string four = judge.line(fileOf("a.c", "int main(void) { return 4; }"));
  const Run both = run(shell(three + " & " + four + "; wait"));
  for (const std::string code : {"3", "4"}) checkShows("of the judge", both, 0, {"code " + code});
});

}  // namespace
