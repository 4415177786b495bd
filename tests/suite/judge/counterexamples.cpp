// The saved counterexample: what is saved, and when it is tried.
#include "../../lib/problem/counterexample.h"
#include "judging.h"

namespace {

// It prints 7 for any input with this line in it.
std::string wrongOn(const std::string& line) {
  const std::string test = R"(text=$(cat); echo "$text" | grep -qx ')" + line + "'";
  return test + R"( && echo 7 || echo "$text" | )" + ourRooms();
}

const Group kSaved("the saved counterexample", [] {
  const Judge judge = roomJudge();
  const Run first = judge(wrongOn("1 1"));
  checkShows("a fault of stage 2", first, 1,
             {"wrong answer", "Input:\n  1 1\n  o\n  0 0\nExpected:\n  0\nActual:\n  7\n",
              "first stage passed", "Found on input only-the-robot"});
  checkEqual("its input is saved", readFile(judge.saved() + ".in"), "1 1\no\n0 0\n");
  checkEqual("its answer is saved", readFile(judge.saved() + ".out"), "0\n");
  checkEqual("its stage is saved", readFile(judge.saved() + ".from"), "stage 2\n");
  checkShows("it replays", replayOf(first), 1, {"Input:\n  1 1\n  o\n", "got '7'"});
  checkEqual("it changes nothing in the next report", judge(wrongOn("1 1")).output, first.output);
  checkShows("nor in that on another fault", judge("echo 7"), 1,
             {"Input:\n  2 2\n", "Expected:\n  3\n", "Found on input sample-1"});
  writeFile(judge.saved() + ".in", "2 2\no\n");
  checkShows("a damaged one is passed over", judge(ourRooms()), 0, {"passed all"});
});

const Group kOlderNotes("a counterexample with any released note", [] {
  const std::string row = "o.x.x.x.x.x.x.x.x.x";
  const std::string solution = wrongOn(row);
  for (const std::string& note :
       Strings{"", "stage 2: (" + solution + ")\n", "stage 1 of /home/mine.cpp\n", "stage 2\n"}) {
    const Judge judge = roomJudge();
    makeFolder(judge.folder + "/counterexamples");
    writeFile(judge.saved() + ".in", "19 1\n" + row + "\n0 0\n");
    if (!note.empty()) writeFile(judge.saved() + ".from", note);
    Plan plan;
    addCounterexample(judge.saved(), roomProblem(), plan);
    const bool isOfFirstStage = plan.at(0).stage == Stage::kLikeContest;
    check("its stage is read from " + note, isOfFirstStage == contains(note, "1 of"));
    checkShows("it is tried, with the note " + note, judge(solution), 1,
               {"first stage passed", "Found on the saved"});
  }
});

// A full-size lake gets twice the time only in stage 2, so the verdict's line shows the stage.
const Group kSavedStage("a counterexample keeps its stage", [] {
  const Judge judge = lakeJudge().withUsualTime();
  const std::string slowOnFullSize = R"(read size; [ "$size" = '1500 1500' ] && kill -XCPU $$; )";
  const Run first = judge(slowOnFullSize + "{ echo $size; cat; } | " + ourLake());
  checkShows("it is found in stage 1", first, 1, {"over 1 s"});
  checkShows("its replay has that time", replayOf(first), 1, {"over 1 s"}, {"twice"});
  checkEqual("that is noted", readFile(judge.saved() + ".from"), "stage 1\n");

  const std::string saved = absolute(judge.saved() + ".in");
  const std::string slowOnSaved = "copy=" + freshFolder() + "/$$; cat > $copy; cmp -s $copy " +
                                  shellQuote(saved) + " && kill -XCPU $$; " + ourLake() +
                                  " < $copy; rm $copy";
  const Judge otherSeed = judge.with(&Judge::seed, "2");
  checkShows("and judged as that later", otherSeed(slowOnSaved), 1,
             {"over 1 s", "Found on the saved"}, {"twice"});
  checkShows("what is then wrong on a small lake is shown on one", judge("echo 7"), 1,
             {"Input:\n  ", "Found on input sample-1"}, {"too large"});
});

}  // namespace
