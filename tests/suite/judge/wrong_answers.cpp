// What the report says of a wrong answer is what a run has shown.
#include "../../lib/judge/traits.h"
#include "judging.h"

namespace {

const Group kDifferences("the first wrong answer", [] {
  const Judge twelveRooms = roomJudge().on(repeat("2 1\no*\n", 12));
  checkShows("past the tenth", twelveRooms(ourRooms() + " | sed '12s/1/5/'"), 1,
             {"Answer 12 ", "expected 1", "'5'", "room 12 alone", "left over"});
  checkShows("a missing one", twelveRooms(ourRooms() + " | sed 1q"), 1,
             {"Answer 2 ", "got nothing", "room 2 alone"}, {"left over"});
  checkShows("a surplus one", twelveRooms(ourRooms() + "; echo 0"), 1,
             {"Answer 2 ", "expected nothing more", "'0'"}, {"alone"});
  checkShows("one that is wrong alone too", twelveRooms(ourRooms() + " | tr 1 5"), 1,
             {"Input:\n  2 1\n  o*\n  0 0\n", "Answer 1 "}, {"alone"});
  checkShows("other output", twelveRooms("echo Answer:; " + ourRooms()), 1,
             {"wrong answer", "more than the answers"}, {"best order"});
  checkShows("other output, and a wrong answer", twelveRooms(afterReading("echo Answer:; echo 77")),
             1, {"more than the answers", "best order"});
  checkShows("other output, and a crash", twelveRooms("echo start; exit 3"), 1,
             {"runtime error", "more than the answers"});
  checkShows("a word for an answer is no debug output", quickJudge()(afterReading("echo inf")), 1,
             {"'inf'"}, {"more than the answers"});
});

const Group kUnread("a wrong answer with stdin unread", [] {
  const std::string unread = "read nothing from stdin";
  checkShows("a command", lakeJudge()("echo 3"), 1, {"wrong answer", unread}, {"The swans meet"});
  checkShows("the answers to the sample are no debug output", roomJudge()("echo 8 49 -1"), 1,
             {unread}, {"more than the answers", "best order"});
  checkShows("a byte is enough", lakeJudge()("dd bs=1 count=1 > /dev/null 2>&1; echo 3"), 1,
             {"The swans meet"}, {unread});
  checkShows("a crash may have come first", quickJudge()("exit 3"), 1, {"exit code 3"}, {unread});
  const std::string maps = R"(#include <sys/mman.h>
#include <cstdio>
int main() {
  const void* const input = mmap(nullptr, 1, PROT_READ, MAP_PRIVATE, 0, 0);
  if (input != MAP_FAILED) std::putchar(*static_cast<const char*>(input));
})";
  checkShows("mmap reads a file, and no pipe", quickJudge()(fileOf("a.cpp", maps)), 1, {"got '1'"},
             {unread});
});

// Each reads all of a file, and none of a pipe. Then it prints 0.
const Group kSizedReads("a read that is sized first", [] {
  const std::string code = R"(#include <sys/stat.h>
#include <unistd.h>
#include <cstdio>
char text[1 << 22];
int main() {
  READ;
  std::puts("0");
})";
  for (const std::string read :
       {"struct stat file; fstat(0, &file); read(0, text, file.st_size)",
        "fseek(stdin, 0, SEEK_END); long size = ftell(stdin); rewind(stdin);"
        "if (size > 0) fread(text, 1, size, stdin)"}) {
    const Run report =
        lakeJudge().on("1 3\nLXL\n")(fileOf("a.cpp", replaceAll(code, "READ", read)));
    checkShows(read, report, 1, {"wrong answer", "The swans meet"}, {"read nothing"});
  }
});

const Group kLeftOver("something left over", [] {
  Strings programs;
  if (isThorough()) programs.emplace_back("tests/robot_cleaner/mistakes/leftover-state.cpp");
  if (!lacks("Python")) programs.emplace_back("tests/suite/judge/programs/leftover_dirt.py");
  for (const std::string& program : programs) {
    checkShows(program, roomJudge().on("2 1\no*\n1 3\no\n.\n*\n")(program), 1,
               {"wrong answer", "room 2 alone", "left over from the earlier rooms"});
  }
});

const Group kWrongThenSlow("a wrong answer before a time limit", [] {
  const Judge judge = quickJudge().within("0.1");
  const std::string spin = "; while :; do :; done";
  checkShows("a whole line", judge("echo 7" + spin), 1, {"wrong answer", "out of time", "'7'"});
  checkShows("half a line", judge("printf 7" + spin), 1, {"time limit"}, {"wrong answer"});
  checkShows("a right line", judge("echo 0" + spin), 1, {"time limit"}, {"wrong answer"});
  if (lacks("Node.js") || !isThorough()) return;
  const std::string script = fileOf("a.js", "require('fs').writeSync(1, '7\\n');\nwhile (true);");
  checkShows("in Node", judge.within("1")(script), 1, {"wrong answer", "out of time"});
});

const Group kWrongThenAsleep("a wrong answer before it falls asleep", [] {
  if (lacksProc()) return;
  const Judge judge = roomJudge().on("2 1\no*\n3 1\no.*\n").within("0.3");
  checkShows("the wrong room is drawn", judge("echo 1; echo 7; sleep 500"), 1,
             {"wrong answer", "Answer 2: The best order takes 2 moves"});
});

const Group kTraits("what the contest's data lacks", [] {
  const Run onZero = lakeJudge()(ourLake() + " | sed 's/^0$/1/'");
  checkShows("the answer 0", onZero, 1, {"first stage passed", "an answer of 0", "contest data"},
             {"no ice"});
  const Run onNoDirt = roomJudge()(ourRooms() + " | sed 's/^0$/-1/'");
  checkShows("no dirt", onNoDirt, 1, {"first stage passed", "a room with no dirt", "contest data"});
  // This room has two traits, but the program is right on the other inputs that have them.
  const Run onOneRoom =
      roomJudge()(R"(awk '{ print } NR == 1 && $0 == "1 1" { exit }' | )" + ourRooms());
  checkShows("no trait is the reason", onOneRoom, 1, {"first stage passed"}, {"contest data"});
});

// A trial of these rooms alone, in which the program fails where there is no dirt.
bool findsTraitAmong(const Grids& rooms) {
  const Problem& problem = roomProblem();
  Plan plan;
  for (const Grid& room : rooms) {
    plan.push_back(planGiven(problem, "a room", {room}, Stage::kExtremes, Origin::kJudge));
    plan.back().scale = Scale::kSmall;
  }
  const Program program(lookUp(ourRooms() + " | sed 's/^0$/-1/'"), freshFolder());
  Trial trial(problem, program, plan, {kGenerous, false, [](const Progress&) {}});
  return findTellingTrait(trial, trial.testAt(0)).has_value();
}

const Group kEvidence("how often a special case must be seen", [] {
  check("once is too few", !findsTraitAmong({{"o"}, {"o*"}, {"*o"}}));
  check("twice is enough", findsTraitAmong({{"o"}, {"o."}, {"o*"}, {"*o"}}));
  check("unless only one passes", !findsTraitAmong({{"o"}, {"o."}, {"o*"}}));
});

}  // namespace
