// Every route that make explain draws is legal and costs exactly the answer.
#include "../robot_cleaner/route.h"
#include "../swan_lake/route.h"
#include "check.h"

namespace {

// The route is judged on the lake melted day by day: open on the answer's day, and not the day
// before.
bool isBestRoute(Grid grid) {
  const int answer = lakeProblem().answer(grid);
  const Distances days = lake::meltDays(grid);
  const std::vector<Cell> route = lake::routeOn(answer, grid, days), swans = findAll(grid, "L");
  bool legal = route.front() == swans[0] && route.back() == swans[1];
  for (std::size_t i = 1; i < route.size(); ++i)
    legal = legal && std::abs(route[i].row - route[i - 1].row) +
                             std::abs(route[i].column - route[i - 1].column) ==
                         1;
  int day = 0;
  while (
      std::any_of(route.begin(), route.end(), [&](Cell cell) { return at(grid, cell) == 'X'; })) {
    ++day;
    for (const Cell water : findAll(grid, ".L"))
      for (const Cell next : around(water))
        if (isInside(grid, next) && at(grid, next) == 'X') {
          at(grid, next) = '.';
          legal = legal && at(days, next) == day;
        }
  }
  return legal && day == answer;
}

// Walks the moves. Dirt that is called unreachable must be so when it is the only dirt.
bool isBestWalk(Grid grid) {
  const int answer = roomProblem().answer(grid);
  const rooms::Route route = rooms::bestRoute(grid);
  const std::vector<Cell> dirt = findAll(grid, "*");
  Cell robot = findAll(grid, "o")[0];
  int moves = 0;
  for (const rooms::Leg& leg : route.legs) {
    for (const char move : leg.moves) {
      robot.row += (move == 'D') - (move == 'U');
      robot.column += (move == 'R') - (move == 'L');
      if (!isInside(grid, robot) || at(grid, robot) == 'x') return false;
      ++moves;
    }
    if (!(robot == leg.dirt) || at(grid, robot) != '*') return false;
    at(grid, robot) = '.';
  }
  if (answer >= 0)
    return moves == answer && route.unreachable.empty() && findAll(grid, "*").empty();
  std::vector<Cell> unreachable;
  for (const Cell cell : dirt) at(grid, cell) = '.';
  for (const Cell cell : dirt) {
    at(grid, cell) = '*';
    if (roomProblem().answer(grid) < 0) unreachable.push_back(cell);
    at(grid, cell) = '.';
  }
  return route.legs.empty() && route.unreachable == unreachable;
}

const Group kPictures("pictures", [] {
  for (const Problem& problem : allProblems()) {
    Random random(6);
    std::string failure;
    for (int i = 0; i < (&problem == &lakeProblem() ? 300 : 4); ++i)
      for (const Grid& grid :
           problem.extremes[0].generate(random, &problem == &lakeProblem() ? i / 11 : i % 2))
        if (!(&problem == &lakeProblem() ? isBestRoute(grid) : isBestWalk(grid)))
          failure = problem.format({grid});
    check(problem.name + " routes replay", failure.empty(), failure);
  }

  const auto explain = [](const std::string& problem, const std::string& input) {
    return run({built("explain"), problem}, input);
  };
  checkRun(
      "a lake is drawn", explain("swan_lake", "1 6\nLXXXL.\n"),
      "The swans meet on day 2. The route's last ice melts then, at row 1, column 3.\n"
      "Numbers are melt days, [ ] is the route and < > its last ice.\n\n[L][1]<2>[1][L] .\n\n"
      "On day 1, ice still parts swan A's water (a) from swan B's (b):\n\n A  a  X  b  B  b\n");
  checkRun("rooms are drawn", explain("robot_cleaner", "4 1\n*.o*\n4 1\no*x*\n1 1\no\n"),
           "The best order takes 4 moves.\n\n  2  .  o  1\n\n  o to 1: 1 move, R\n  1 to 2: 3 "
           "moves, LLL\n\n"
           "The fewest moves between each two:\n\n       o    1    2\n  o    -    1    2\n  1    1 "
           "   -    3\n  2    2    3    -\n\n"
           "The answer is -1: the dirt marked ! cannot be reached.\n\n  o  *  x  !\n\n  ! at row "
           "1, column 4\n\n"
           "The answer is 0: there is no dirt.\n\n  o\n");
  checkShows("a large lake is summarised",
             explain("swan_lake", "1 1001\nL" + repeat("X", 999) + "L"), 0,
             {"day 500", "row 1, column 501", "too large to draw", "1000 steps"});
  checkShows("a large room is summarised",
             explain("robot_cleaner", "100 1\no" + repeat(".", 98) + "*"), 0,
             {"too large to draw", "99 moves, to row 1, column 100"});
  checkRun("explain refuses as the solver does", explain("swan_lake", "1 2\nL.\n"), "",
           "explain: line 2: found one swan, expected exactly two\n", 1);

  const std::string picture =
      explain("swan_lake", namedCase(lakeProblem(), "sample-2").input).output;
  check("the README shows the lake's picture",
        !picture.empty() && contains(readFile("README.md"), picture), picture);
});

}  // namespace
