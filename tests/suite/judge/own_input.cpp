// make judge INPUT=file.
#include "../reading.h"
#include "judging.h"

namespace {

const Group kOwnInput("the user's own input", [] {
  const std::string untidy = toUtf16("\uFEFFTest 1\r\n3, 1\r\nO . *\r\n");
  const std::string seen = freshFolder() + "/seen";
  checkShows("it is judged alone", roomJudge().on(untidy)("cat >> " + seen + "; echo 2"), 0,
             {"passed on ", "in.txt"});
  checkEqual("the solution gets it clean, once", readFile(seen), "3 1\no.*\n0 0\n");

  const Judge judge = lakeJudge().on("1 7\nL.X.X.L\n");
  checkShows("it is shrunk and explained", judge(afterReading("echo 7")), 1,
             {"wrong answer", "Input:\n  1 3\n  LXL\n", "The swans meet", "in.txt, and shrunk"});
  checkEqual("it is left as it was", readFile(judge.input), "1 7\nL.X.X.L\n");

  const Judge onSaved = judge.with(&Judge::input, judge.saved() + ".in");
  writeFile(onSaved.input, "1 3\nL.L\n");
  checkShows("the saved counterexample as INPUT", onSaved("echo 7"), 1, {"swan_lake-shrunk.in"});
  checkEqual("that is not overwritten either", readFile(onSaved.input), "1 3\nL.L\n");

  checkShows("a slow program gets no other input", quickJudge().within("0.05")("yes > /dev/null"),
             1, {"time limit"}, {"small input"});
});

const Group kMoreGrids("grids after the end of the user's own input", [] {
  const auto checkNoted = [](const Judge& judge, const std::string& text, bool isDue) {
    const Run report = judge.on(text)("echo 0");
    const bool isNoted = contains(report.output, "goes on with more");
    check("the note on " + text, report.exitCode == 0 && isNoted == isDue, transcriptOf(report));
  };
  checkNoted(lakeJudge(), "1 2\nLL\n1 3\nLXL\n", true);
  checkNoted(lakeJudge(), "1 2 LL 2 2 .. LL", true);
  checkNoted(lakeJudge(), "1 2\nLL\nOutput\n0\nNote: L is a swan\n", false);
  checkNoted(roomJudge(), toUtf16("1 1\no\n0 0\n\n2,1\n*,o\n0 0\n"), true);
  checkNoted(roomJudge(), "1 1\no\n0 0\n8 49 -1\n...\n", false);
  checkNoted(roomJudge(), "1 1\no\n0 0\n정답 2 O\n", false);
  checkNoted(roomJudge(), "1 1\no\n0 0\n<p>2x1</p><p>o*</p>\n", true);
});

const Group kExplainedInput("make explain with INPUT", [] {
  const std::string file = fileOf("예제 1.txt", "1 3\nLXL\n");
  checkShows("it is read", run({built("explain"), "3197", file}, "1 2\nLL\n"), 0, {"on day 1."});
  const std::string inDoubt = fileOf("긴 줄.txt", "1 120\nLXXXL" + repeat(".", 116));
  checkShows("its day is in doubt", run({built("explain"), "3197", inDoubt}), 1,
             {"line 2", "surplus"}, {"meet"});
  checkShows("it is missing", run({built("explain"), "3197", "absent.txt"}), 1,
             {"INPUT absent.txt: cannot be opened"});
});

const Group kExplainedForms("make explain with untidy input", [](const Problem& problem) {
  const Strings explain{built("explain"), problem.name};
  const std::string clean = namedCase(problem, "sample-1").input;
  const Run untidy = run(explain, toUtf16(inEveryFormAtOnce(clean)));
  checkRun(problem.name + " is explained in any form", untidy, run(explain, clean).output);
});

const Group kBadOwnInput("the user's own input, refused", [] {
  const auto checkRefused = [](const Judge& judge, const Strings& reason) {
    const Run result = judge("echo 0");
    checkShows(reason[0], result, 2, Strings{"judge: INPUT " + judge.input} + reason);
    checkEqual(reason[0] + " has no verdict", result.output, "");
  };
  checkRefused(lakeJudge().on("1 3\nL#L\n"), {"line 2", "'#'"});
  checkRefused(lakeJudge().on(""), {"no input"});
  checkRefused(lakeJudge().on("1 120\nLXXXL" + repeat(".", 116)), {"line 2", "surplus"});
  checkRefused(lakeJudge().on("1 1501\nLL" + repeat("X", 1499)), {"1501", "1500"});
  checkRefused(roomJudge().on("1 1\no\n21 1\no" + repeat(".", 20)), {"room 2", "21", "20"});
  checkRefused(roomJudge().on("12 1\no" + repeat("*", 11)), {"11 dirty", "10"});
  checkRefused(roomJudge().on("0 0\n"), {"no room"});
  checkRefused(roomJudge().with(&Judge::input, "absent.txt"), {"cannot be opened"});
  checkRefused(roomJudge().with(&Judge::input, "tests"), {"cannot read"});
});

}  // namespace
