// Shrinking gives a small input that fails in the same way.
#include <atomic>
#include <csignal>

#include "../../lib/problem/shrink.h"
#include "../../lib/problem/terrain.h"
#include "judging.h"

namespace {

std::string shrunk(const Problem& problem, const Grid& grid,
                   const std::function<bool(const Grid&)>& fails) {
  const auto firstFails = [&](const Grids& grids) { return fails(grids[0]); };
  return problem.format(shrink(problem, {grid}, 600, firstFails).grids);
}

const Group kShrinking("shrinking", [] {
  Random random(7);
  Grid large = noise(random, 300, 400, 'X', 0.5);
  scatter(random, large, "LL", ".");
  std::atomic<int> tries{0};
  const auto countsTries = [&](const Grid&) {
    ++tries;
    return true;
  };
  checkEqual("a lake shrinks to its swans", shrunk(lakeProblem(), large, countsTries),
             "2 1\nL\nL\n");
  check("it goes in large chunks", tries < 300);
  const Shrunk late = shrink(lakeProblem(), {large}, 0, [](const Grids&) { return true; });
  check("shrinking stops when its time is up", late.ranOutOfTime && late.grids == Grids{large});

  const auto isFiveWide = [](const Grid& grid) { return widthOf(grid) == 5; };
  checkEqual("cells are simplified", shrunk(roomProblem(), {"ox*x*"}, isFiveWide),
             "5 1\no....\n0 0\n");
  Grid room = filled(20, 20, '.');
  scatter(random, room, "o**********", ".");
  const auto hasAllDirt = [](const Grid& grid) { return countAll(grid, '*') == 10; };
  checkHolds("pieces move together", shrunk(roomProblem(), room, hasAllDirt), {"11 1\n"});

  checkShows("a bug that needs two rooms keeps both", roomJudge()(ourRooms() + " | sed '2s/.*/0/'"),
             1, {"Answer 2: ", "shrunk from"});
  checkShows("shrinking keeps the verdict",
             lakeJudge()("read rows columns; [ $rows -gt 4 ] && exit 3; echo no"), 1,
             {"runtime error", "Input:\n  5 2\n"});
  checkShows("shrinking keeps the signal",
             lakeJudge()("read rows columns; [ $rows -gt 6 ] && kill -ABRT $$; kill -FPE $$"), 1,
             {"signal " + std::to_string(SIGABRT), "Input:\n  7 2\n"});
  const Run onLarge = lakeJudge().on(lakeProblem().format({large}))("kill -XCPU $$");
  checkShows("a large input is not dumped", onLarge, 1, {"too large to show"}, {"X.X"});
});

const Group kFlaky("a failure that does not come again", [] {
  const std::string mark = freshFolder() + "/has-run";
  const std::string wrongOnce = "[ -e " + mark + " ] && echo 0 || { : > " + mark + "; echo 7; }";
  checkShows("is shown as it was", quickJudge()(wrongOnce), 1, {"wrong answer", "Actual:\n  7\n"});
});

const Group kFirstCrash("the room that crashes", [] {
  const Judge judge = roomJudge().on("1 1\no\n3 1\n*o*\n1 1\no\n4 1\n*xxo\n");
  const std::string crash = R"(text=$(cat); echo "$text" | grep -qxF -e '*o*' -e '*xxo' && exit 3)";
  const std::string onTwoRooms = crash + R"(; echo "$text" | )" + ourRooms();
  checkShows("is the first of two", judge(onTwoRooms), 1,
             {"exit code 3", "Input:\n  3 1\n  *o*\n"});
});

const Group kDrift("shrinking does not drift to another fault", [] {
  // Each program is wrong on every input, so only the rule keeps these from the special cases.
  checkShows("a lake keeps an answer above 1", lakeJudge()("echo 7"), 1, {"Expected:\n  2\n"});
  const Judge judge = roomJudge().on("5 3\no*x.*\n.xx.x\n....*\n");
  checkShows("dirt stays within reach", judge(afterReading("echo 77")), 1, {"The best order"});
  if (lacks("Python")) return;
  const std::string twoFaults = "rows = int(input().split()[0])\nif rows > 6: 1 / 0\n[][0]\n";
  checkShows("an exception keeps its line", lakeJudge()(fileOf("a.py", twoFaults)), 1,
             {"ZeroDivisionError", "at a.py:2\n", "Input:\n  7 2\n"});
});

}  // namespace
