// Each classic mistake earns the verdict that its second line states, on the input stated there:
//   // Earns: VERDICT, on the input named "NAME"
#include "../../lib/report/report.h"
#include "judging.h"

namespace {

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

  const Run report = Judge{problem.name}.within(isSlow ? "" : "30")(program.replay());
  const std::string first = before(linesOf(report.output).at(1), ":");
  const bool isVerdict =
      isAmong(first, {"wrong answer", "runtime error", "time limit", "memory limit"});
  check(file + " fails first in that way", isVerdict && contains(earned, first), report.output);
  if (!isSlow) return;
  // On a fast machine, the first input that it fails may be a near miss, which lists no method.
  const std::string advice =
      contains(report.output, "near miss") ? "plain solution" : "usual causes";
  checkShows(file + " is only slow", report, 1, {advice}, {"\nwrong answer", "never ends"});
}

const Group kMistakes("mistakes", [](const Problem& problem) {
  const Strings files = listFiles("tests/" + problem.name + "/mistakes/*");
  check(problem.name + " has mistakes", !files.empty());
  for (const std::string& file : files) {
    check(file + " marks its fault", contains(readFile(file), "// WRONG: "));
    if (isThorough()) checkMistake(problem, file);  // building them all takes a while
  }
});

const Group kTranscript("the README's judge transcript", [] {
  const std::string command = "$ make judge PROBLEM=robot_cleaner SOLUTION=";
  const std::string block = before(after(readFile("README.md"), command), "```");
  if (run(shell("command -v g++")).exitCode != 0) return skip("the transcript, for want of g++");
  const Judge judge = roomJudge().withUsualTime().under("unset CXX;");
  const std::string shown = judge(before(block, "\n")).output;
  checkEqual("it is current", replaceAll(shown, judge.folder, "build"), after(block, "\n"));
});

}  // namespace
