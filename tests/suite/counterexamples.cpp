// The saved counterexample: what is saved, and when it is tried.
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
  checkRun("it replays", replayOf(first), "7\n");
  checkShows("it is tried first", judge(wrongOn("1 1")), 1, {"Found on the saved"},
             {"first stage"});

  checkShows("but not for another solution", judge("echo 7"), 1,
             {"Input:\n  2 2\n", "Expected:\n  3\n", "Found on input sample-1"});
  checkShows("nor if it is from stage 1", judge("echo 8"), 1, {"Found on input sample-1"});
  writeFile(judge.saved() + ".in", "2 2\no\n");
  checkShows("a damaged one is passed over", judge("echo 8"), 1, {"Found on input sample-1"});
});

const Group kOlderNotes("a counterexample with an older note", [] {
  const std::string row = "o.x.x.x.x.x.x.x.x.x";
  const std::string solution = wrongOn(row);
  const auto judgeWithNote = [&](const std::string& note) {
    const Judge judge = roomJudge();
    makeFolder(judge.folder + "/counterexamples");
    writeFile(judge.saved() + ".in", "19 1\n" + row + "\n0 0\n");
    if (!note.empty()) writeFile(judge.saved() + ".from", note);
    return judge(solution);
  };
  checkShows("its own", judgeWithNote("stage 2: (" + solution + ")\n"), 1, {"Found on the saved"},
             {"first stage"});
  checkShows("another's is tried last", judgeWithNote("stage 2: build/solutions/main\n"), 1,
             {"first stage passed", "Found on the saved"});
  checkShows("so is one with no note", judgeWithNote(""), 1,
             {"first stage passed", "Found on the saved"});
});

}  // namespace
