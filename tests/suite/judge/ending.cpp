// A program that fails only after its answers is told so, and of "0 0" only where that fits.
#include "../../lib/judge/ending.h"

#include "acting.h"

namespace {

const std::string kAfter = "fails only after the last one";
const std::string kEndMark = "The usual cause is taking '0 0' for a room";

Judge onOneRoom() { return roomJudge().on("2 1\no*\n"); }

// It answers rightly, and then does this.
Run reportOnEnd(const std::string& then, const Judge& judge = onOneRoom()) {
  return judge(onRooms("echo \"$answers\"; " + then + "; exit"));
}

const Group kSuspectEnds("ends that fit a room of 0 x 0", [] {
  checkShows("a flood of answers", reportOnEnd("yes 0"), 1, {"flooding", kAfter, kEndMark});
  checkShows("one number more, which may as well be its time", reportOnEnd("echo 17"), 1,
             {kAfter, kEndMark, "It prints more than the answers"});
  const Judge onSample = roomJudge().on(namedCase(roomProblem(), "sample-1").input);
  checkShows("a hang on an input that is not tiny", reportOnEnd("too_slow", onSample), 1,
             {"time limit", kAfter, kEndMark}, {"usual causes", "grow"});
  if (lacks("Python")) return;
  const std::string code = R"(while True:
    width, height = map(int, input().split())
    cells = "".join(input() for _ in range(height))
    print(abs(cells.index("o") - cells.index("*")))
)";
  checkShows("an exception", onOneRoom()(fileOf("내 풀이.py", code)), 1,
             {"ValueError", kAfter, kEndMark});
});

const Group kAsleepAtEnd("asleep after its answers", [] {
  if (lacksProc()) return;
  checkShows("is told so", quickJudge().within("0.1")("echo 0; sleep 500"), 1, {"asleep", kAfter});
});

const Group kOtherEnds("ends that show otherwise", [] {
  checkShows("an exit code of its own", reportOnEnd("exit 1"), 1, {kAfter}, {"'0 0'"});
  checkShows("a closing word", reportOnEnd("echo done"), 1, {kAfter, "debug"}, {"'0 0'"});
  checkShows("it stops at 0 0 alone", reportOnEnd("[ $first = 0 ] || kill -ABRT $$"), 1, {kAfter},
             {"'0 0'"});
  checkShows("a lake has no end mark", quickJudge()(afterReading("echo 0; echo 0")), 1, {kAfter},
             {"'0 0'"});
});

const Group kEarlierFailures("failures that are not after the answers", [] {
  checkShows("a crash on any input", onOneRoom()("kill -ABRT $$"), 1, {"runtime error"},
             {kAfter, "'0 0'"});
  checkShows("a wrong answer, and one more", onOneRoom()(afterReading("echo 7; echo 0")), 1,
             {"wrong answer"}, {kAfter, "'0 0'"});

  // Without /proc, a run is seen to be over a limit only when it has ended.
  Outcome late{{"", "1 2\nLL\n", "0\n"}, Stage::kExtremes, Origin::kJudge, {1, 256}};
  late.run.output = "0\n";
  late.verdict = Verdict::kMemoryLimit;
  const Program program(lookUp("true"), freshFolder());
  const Trial trial(lakeProblem(), program, {}, {late.limits, false, nullptr});
  check("a run that ended by itself", !examineEnding(trial, late).followsAnswers());
});

const Group kLostAnswers("answers that a crash loses", [] {
  const std::string source = fileOf("a.cpp", R"(#include <cstdio>
#include <csignal>
int main() {
  int width = 0;
  while (std::scanf("%d %*d %*s", &width) == 1 && width > 0) std::puts("1");
  std::raise(SIGKILL);
})");
  checkShows("are looked for", onOneRoom()(source), 1, {"(nothing)", "buffer", kEndMark},
             {kAfter, "best order"});
});

}  // namespace
