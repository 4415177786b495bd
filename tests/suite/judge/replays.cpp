// The replay judges the solution as it is by then, with the user's settings.
#include "judging.h"

namespace {

void checkMended(const std::string& name, const std::string& code) {
  const std::string file = fileOf(name, replaceAll(code, "DAY", "7"));
  const Judge judge = quickJudge();
  const Run report = judge(file);
  checkShows(name + " is still wrong", replayOf(report), 1, {"got '7'"});
  writeFile(file, replaceAll(code, "DAY", "0"));
  checkShows(name + " is mended", replayOf(report), 0, {"passed on " + judge.saved() + ".in"});
  check("no copy of it is kept", listFiles(judge.folder + "/solutions/*").empty());
}

const Group kMended("the replay of a mended file", [] {
  checkMended("내 풀이.cpp", "#include <cstdio>\nint main() { std::puts(\"DAY\"); }");
  if (!isThorough() || lacks("Java")) return;
  checkMended("Main.java", R"(public class Main {
  public static void main(String[] words) { System.out.println(DAY); }
})");
});

const Group kOddNames("the replay of an odd name", [] {
  if (lacks("C99")) return;
  const std::string code = "int main(void) { return 5; }";
  for (const std::string name : {"it's {folder} $(exit) *.c", "\x1B[J 100%\t'\\n1.c"}) {
    const Run report = quickJudge()(fileOf(name, code));
    checkShows("it stays text", report, 1, {"exit code 5"}, {"\x1B"});
    checkShows("and is found again", replayOf(report), 1, {"exit code 5"});
  }
});

const Group kReplaySettings("the settings in a replay", [] {
  const Judge usual = quickJudge().withUsualTime();
  checkHolds("none that was not given", replayIn(usual.under("CXX=c++")("echo 7")),
             {"make judge PROBLEM=swan_lake SOLUTION='echo 7' "}, {"LIMIT", "SEED", "CXX"});
  const Judge given = usual.within("2.5").with(&Judge::megabytes, "64").with(&Judge::seed, "3");
  checkHolds(
      "all that were", replayIn(given.under("GIVEN=CXX CXX='g++ -D$A'")("echo 7")),
      {" TIME_LIMIT=2.5 MEMORY_LIMIT=64 SEED=3 CXX='g++ -D$$A' BUILD=" + given.folder + " INPUT="});
});

const Group kJudgesAtOnce("several judges at once on one file", [] {
  const Judge judge = quickJudge();
  const std::string line = judge.line(fileOf("a.cpp", "int main() { return 5; }"));
  const Run reports = run(shell(repeat(line + " & ", 3) + "wait"));
  checkShows("each gives its verdict", reports, 0, Strings(3, "exit code 5"), {"cannot"});
});

}  // namespace
