// Each classic mistake earns the verdict that its second line states, on the input stated there:
//   // Earns: VERDICT, on the input named "NAME"
#include <map>

#include "../../lib/report/report.h"
#include "judging.h"

namespace {

const std::string kWithDirt = "Its time grows steeply with the dirt";
const std::map<std::string, Strings> kToldToSlowOnes{
    {"search-every-day", {"Its time grows with the days", kLeads + "a full search"}},
    {"marks-on-leaving", {"usual causes", "mark it when it joins"}},
    {"every-order", {kWithDirt, kLeads + "trying every order"}},
    {"bfs-in-every-order", {kWithDirt, "a BFS inside every order", "Other usual causes"}}};

void checkMistake(const Problem& problem, const std::string& file) {
  const std::string claim = after(linesOf(readFile(file)).at(1), "// Earns: ");
  const std::string earned = before(claim, ", on ");
  const std::string input = before(after(claim, "\""), "\"");
  const Test test = testNamed(input, testPlan(problem, 1));
  const Program program(lookUp(file), freshFolder());

  // Only the slow ones meet the clock, and they miss the limit many times over.
  const bool isSlow = contains(earned, "limit");
  const Limits limits = isSlow ? program.language().limits : kGenerous;
  const Verdict verdict = verdictOn(program.run(test.input, limits), test.expected, limits);
  check(file + " earns its verdict", contains(earned, nameOf(verdict)), nameOf(verdict) + "\n");

  const Run report =
      Judge{problem.name}.within(isSlow ? "" : "30")(shellLine(program.job().command));
  const std::string first = before(linesOf(report.output).at(1), ":");
  const bool isVerdict =
      isAmong(first, {"wrong answer", "runtime error", "time limit", "memory limit"});
  check(file + " fails first in that way", isVerdict && contains(earned, first), report.output);
  if (!isSlow) return;
  checkShows(file + " is told its own cause", report, 1, kToldToSlowOnes.at(stemOf(file)),
             {"\nwrong answer", "near miss", "shape of the ice"});
}

const Group kMistakes("mistakes", [](const Problem& problem) {
  const Strings files = listFiles("tests/" + problem.name + "/mistakes/*");
  check(problem.name + " has mistakes", !files.empty());
  for (const std::string& file : files) {
    check(file + " marks its fault", contains(readFile(file), "// WRONG: "));
    if (isThorough()) checkMistake(problem, file);  // building them all takes a while
  }
});

// The limit is a tenth of what it needs here. The times are shown, whatever noise makes of them.
void checkSoundButSlow(const Problem& problem, const std::string& name, const std::string& input,
                       const Strings& timed) {
  const Program program(lookUp("tests/suite/judge/programs/" + name), freshFolder());
  const Test test = testNamed(input, testPlan(problem, 1));
  const double needed = program.run(test.input, kGenerous).seconds;
  const Judge judge = Judge{problem.name}.on(test.input).within(decimal(needed / 10));
  checkShows(name + " is told no slow method", judge(shellLine(program.job().command)), 1,
             timed + Strings{"Other usual causes", "costly steps"}, {"Its time grows"});
}

const SlowGroup kSoundButSlow("programs that are sound but slow", [] {
  checkSoundButSlow(lakeProblem(), "sets_of_cells.cpp", "large-like-the-contest-2",
                    {"day 15, it took", "  On a lake of 1500 x ", ", it took"});
  checkSoundButSlow(roomProblem(), "bfs_for_each_pair.cpp", "like-the-contest-1",
                    {"7 dirty cells, it took", "10 dirty cells, it took"});
});

const Group kTranscript("the README's judge transcript", [] {
  const std::string command = "$ make judge PROBLEM=robot_cleaner SOLUTION=";
  const std::string block = before(after(readFile("README.md"), command), "```");
  if (run(shell("command -v g++")).exitCode != 0) return skip("the transcript, for want of g++");
  const Judge judge = roomJudge().withUsualTime().under("unset CXX;");
  const std::string shown = judge(before(block, "\n")).output;
  checkEqual("it is current", judge.asInBuildFolder(shown), after(block, "\n"));
});

}  // namespace
