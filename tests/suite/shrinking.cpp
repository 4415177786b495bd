// Shrinking gives a small input that fails in the same way.
#include <atomic>

#include "../lib/report.h"
#include "../lib/shrink.h"
#include "judging.h"

namespace {

const Group kShrinking("shrinking", [] {
  const auto shrunk = [](const Problem& problem, const Grids& grids,
                         const std::function<bool(const Grids&)>& fails) {
    return problem.format(shrink(problem, grids, 600, fails).grids);
  };
  Random random(7);
  Grids large{noise(random, 300, 400, 'X', 0.5)};
  scatter(random, large[0], "LL", ".");
  std::atomic<int> tries{0};
  const std::string tiny = shrunk(lakeProblem(), large, [&](const Grids&) { return ++tries > 0; });
  check("a lake shrinks to its swans, in large chunks", tiny == "2 1\nL\nL\n" && tries < 300, tiny);
  check("shrinking stops when its time is up",
        shrink(lakeProblem(), large, 0, [](const Grids&) { return true; }).grids == large);
  const std::string simple =
      shrunk(roomProblem(), {{"ox*x*"}}, [](const Grids& grids) { return widthOf(grids[0]) == 5; });
  check("cells are simplified", simple == "5 1\no....\n0 0\n", simple);
  Grid room = filled(20, 20, '.');
  scatter(random, room, "o**********", ".");
  const std::string row = shrunk(roomProblem(), {room},
                                 [](const Grids& grids) { return countAll(grids[0], '*') == 10; });
  check("pieces move together", startsWith(row, "11 1\n"), row);

  checkShows("a bug that needs two rooms keeps both",
             Judge{}(built("robot_cleaner") + " | awk '{ print NR == 2 ? 0 : $0 }'"), 1,
             {"Answer 2: ", "shrunk from"});
  checkShows("shrinking keeps the verdict",
             Judge{"swan_lake"}("read rows columns; [ $rows -gt 4 ] && exit 3; echo no"), 1,
             {"runtime error", "Input:\n  5 2\n"});
  const std::string wide = evidence(testOf(lakeProblem(), "large", large), {});
  check("a large input is not dumped", contains(wide, "too large to show") && wide.size() < 1000,
        excerpt(wide, 20));
});

}  // namespace
