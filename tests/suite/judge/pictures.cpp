// Every route that make explain draws is legal and costs exactly the answer.
#include "../../robot_cleaner/generator.h"
#include "../../robot_cleaner/route.h"
#include "../../swan_lake/brute_force.h"
#include "../../swan_lake/generator.h"
#include "../../swan_lake/route.h"
#include "../check.h"

namespace {

bool areNeighbours(Cell a, Cell b) {
  return std::abs(a.row - b.row) + std::abs(a.column - b.column) == 1;
}

bool hasIceOn(const std::vector<Cell>& route, const Grid& grid) {
  return std::any_of(route.begin(), route.end(), [&](Cell cell) { return at(grid, cell) == 'X'; });
}

// The route is judged on the lake melted day by day: it opens on the answer's day. The melt days
// that are drawn are judged with it.
bool isBestRoute(Grid grid) {
  const int answer = lakeProblem().answer(grid);
  const Distances days = lake::meltDays(grid);
  const std::vector<Cell> route = lake::routeOn(answer, grid, days);
  const std::vector<Cell> ends{route.front(), route.back()};
  if (ends != findAll(grid, "L")) return false;
  for (std::size_t i = 1; i < route.size(); ++i) {
    if (!areNeighbours(route[i - 1], route[i])) return false;
  }
  int day = 0;
  while (hasIceOn(route, grid)) {
    ++day;
    const Grid today = lake::aDayAfter(grid);
    for (const Cell ice : findAll(grid, "X")) {
      if (at(today, ice) != 'X' && at(days, ice) != day) return false;
    }
    grid = today;
  }
  return day == answer;
}

// The dirt that cannot be reached when it is the only dirt.
std::vector<Cell> unreachableDirt(Grid grid) {
  const std::vector<Cell> dirt = findAll(grid, "*");
  for (const Cell cell : dirt) at(grid, cell) = '.';
  std::vector<Cell> unreachable;
  for (const Cell cell : dirt) {
    at(grid, cell) = '*';
    if (roomProblem().answer(grid) < 0) unreachable.push_back(cell);
    at(grid, cell) = '.';
  }
  return unreachable;
}

// Walks the moves.
bool isBestWalk(Grid grid) {
  const int answer = roomProblem().answer(grid);
  const rooms::Route route = rooms::bestRoute(grid);
  if (route.unreachable != unreachableDirt(grid)) return false;
  if (answer < 0) return route.legs.empty();
  Cell robot = findAll(grid, "o")[0];
  int moves = 0;
  for (const rooms::Leg& leg : route.legs) {
    for (const char move : leg.moves) {
      if (move == 'U') --robot.row;
      if (move == 'D') ++robot.row;
      if (move == 'L') --robot.column;
      if (move == 'R') ++robot.column;
      if (!isInside(grid, robot) || at(grid, robot) == 'x') return false;
      ++moves;
    }
    const bool endsOnItsDirt = robot == leg.dirt && at(grid, robot) == '*';
    if (!endsOnItsDirt) return false;
    at(grid, robot) = '.';
  }
  return moves == answer && countAll(grid, '*') == 0;
}

const Group kRoutes("routes", [] {
  Random random(6);
  std::string wrong;
  for (int i = 0; i < 300; ++i) {
    const Grids lakes = lake::anySmall(random, i / 11);
    if (!isBestRoute(lakes[0])) wrong = lakeProblem().format(lakes);
  }
  checkEqual("no lake has a wrong route", wrong, "");
  wrong.clear();
  for (int i = 0; i < 4; ++i) {
    for (const Grid& room : rooms::anySmall(random, i % 2)) {
      if (!isBestWalk(room)) wrong = roomProblem().format({room});
    }
  }
  checkEqual("no room has a wrong route", wrong, "");
});

const Group kVastLake("a vast lake", [] {
  const int side = isThorough() ? 10000 : 2001;
  const std::string vast = lakeProblem().format(lake::swansInCorners(filled(side, side, '.')));
  checkShows("a vast lake is summarised", runIn256Megabytes("explain swan_lake", vast), 0,
             {"on day 0.", "too large to draw"});
});

const Group kPictures("pictures", [] {
  const auto explain = [](const std::string& problem, const std::string& input) {
    return run({built("explain"), problem}, input);
  };
  checkRun("a lake is drawn", explain("3197", "1 6\nLXXXL.\n"),
           R"(The swans meet on day 2. The route's last ice melts then, at row 1, column 3.
Numbers are melt days, [ ] is the route and < > its last ice.

[L][1]<2>[1][L] .

On day 1, ice still parts swan A's water (a) from swan B's (b):

 A  a  X  b  B  b
)");
  checkRun("rooms are drawn", explain("4991", "4 1\n*.o*\n4 1\no*x*\n1 1\no\n"),
           R"(The best order takes 4 moves.

  2  .  o  1

  o to 1: 1 move, R
  1 to 2: 3 moves, LLL

The fewest moves between each two:

       o    1    2
  o    -    1    2
  1    1    -    3
  2    2    3    -

The answer is -1: the dirt marked ! cannot be reached.

  o  *  x  !

  ! at row 1, column 4

The answer is 0: there is no dirt.

  o
)");
  checkShows("a large lake is summarised",
             explain("swan_lake", "1 1001\nL" + repeat("X", 999) + "L"), 0,
             {"day 500", "row 1, column 501", "too large to draw", "1000 steps"});
  checkShows("a large room is summarised",
             explain("robot_cleaner", "100 1\no" + repeat(".", 98) + "*"), 0,
             {"too large to draw", "99 moves, to row 1, column 100"});
  checkShows("explain refuses as the solver does", explain("swan_lake", "1 2\nL.\n"), 1,
             {"explain: line 2: ", "one swan"});

  const std::string picture =
      explain("swan_lake", namedCase(lakeProblem(), "sample-2").input).output;
  check("the README shows the lake's picture",
        !picture.empty() && contains(readFile("README.md"), picture), picture);
});

}  // namespace
