// The largest inputs fit in 256 MB and overflow nothing.
#include "../../robot_cleaner/generator.h"
#include "../../swan_lake/generator.h"
#include "../check.h"

namespace {

std::string withSwansInCorners(Grid grid) {
  return lakeProblem().format(lake::swansInCorners(std::move(grid)));
}

// In a frozen lake, the ice between the swans melts from both ends: n cells take (n + 1) / 2 days.
const Group kLakeLimits("lake limits", [] {
  const auto frozen = [](int height, int width) {
    return runIn256Megabytes("swan_lake", withSwansInCorners(filled(height, width, 'X')));
  };
  checkRun("a frozen row of 10000", frozen(1, 10000), "4999\n");
  checkRun("a frozen column of 10000", frozen(10000, 1), "4999\n");
  checkRun("a melt that ends long after the meeting",
           run({built("swan_lake")}, "1 10000\nLXL" + repeat("X", 9997)), "1\n");

  checkRun("a frozen lake of 1500 x 1500", frozen(1500, 1500), "1499\n");
  const std::string lake = withSwansInCorners(filled(1500, 1500, 'X'));
  const std::string oneLine = replaceAll(lake, "\n", " ");
  checkRun("the same on one line", run({ourLake()}, oneLine), "1499\n");
  checkRun("the same as a second lake", run({ourLake()}, "1 3\nLXL\n" + oneLine), "1\n");
  if (!isThorough()) return;

  checkRun("a frozen lake of 10000 x 10000", frozen(10000, 10000), "9999\n");
  Grid winding = corridor(10000, 10000, 'X');  // every tile waits for day 1
  winding[9001].back() = 'X';                  // one cell of ice across the corridor
  checkRun("a winding lake of 10000 x 10000",
           runIn256Megabytes("swan_lake", withSwansInCorners(std::move(winding))), "1\n");
  const std::string longRows =
      "10000 9999\n.LL." + repeat("X", 9996) + "\n" + repeat(repeat("X.", 5000) + "\n", 9999);
  checkShows("10000 long rows", runIn256Megabytes("swan_lake", longRows), 0, {"0\n", "warning"});
});

const Group kRoomLimits("room limits", [] {
  // The corridor has 5050 cells: 50 rows of 100, and 50 gaps. The robot starts at place 2524, with
  // dirt at both ends, so it goes 2524 back and then the full 5049.
  Grid winding = corridor(100, 100, 'x');
  winding[0].replace(0, 8, 8, '*');
  winding[98].replace(0, 7, 7, '*');
  winding[99][0] = '*';
  winding[49][99] = 'o';
  checkRun("a winding corridor with 16 dirty",
           runIn256Megabytes("robot_cleaner", roomProblem().format({winding})), "7573\n");

  Random random(3);
  const Grid walled = rooms::populate(random, maze(random, 100, 100, 'x'), 16);
  const Grid open = rooms::populate(random, noise(random, 100, 100, 'x', 0.1), 16);
  const std::string full = roomProblem().format({walled, open});
  checkRun("100 x 100 with 16 dirty", run({built("robot_cleaner")}, full),
           run({built("tests/robot_cleaner/textbook")}, full).output);

  const Run few = run({built("robot_cleaner")}, repeat("3 1\no.*\n", 10));
  const Run many = run({built("robot_cleaner")}, repeat("3 1\no.*\n", 300000));
  checkRun("300000 rooms", many, repeat("2\n", 300000));
  if (isSanitized()) return;
  check("300000 rooms take no more memory than 10", many.megabytes < few.megabytes + 0.5);
});

const Group kLongClosingText("closing text at a judge", [] {
  const Strings program{built("robot_cleaner_at_judge")};
  const Run bare = run(program, "3 1\no.*\n");
  const Run wordy = run(program, "3 1\no.*\n" + repeat("The end of the rooms\n", 200000));
  checkRun("4 MB of closing text", wordy, "2\n");
  if (isSanitized()) return;
  check("closing text takes no memory", wordy.megabytes < bare.megabytes + 0.5);
});

// One corridor of diagonal stairs between opposite corners. It takes two thirds of the square.
Grid stairs(int side) {
  Grid grid = filled(side, side, '.');
  for (int diagonal = 2; diagonal < 2 * side - 1; diagonal += 3) {
    const int top = std::max(0, diagonal - side + 1);
    const int bottom = diagonal - top;
    for (int row = top; row <= bottom; ++row) grid[row][diagonal - row] = 'x';
    const int gap = diagonal % 2 == 0 ? top : bottom;
    grid[gap][diagonal - gap] = '.';
  }
  return grid;
}

// Four of them meet in the middle, with dirt at their far ends. Three must be walked both ways.
const Group kLongestRoute("a route of more moves than the room has cells", [] {
  Grid quarter = stairs(49);
  quarter[0].replace(0, 4, "****");
  Grid half;
  for (const std::string& row : quarter) {
    const std::string mirrored(row.rbegin(), row.rend());
    half.push_back(join({row, mirrored}, "xx"));
  }
  half.push_back(repeat("x", 48) + "...." + repeat("x", 48));
  Grid grid = half + Grid(half.rbegin(), half.rend());
  grid[49][49] = 'o';

  const std::string input = roomProblem().format({grid});
  const std::string moves = run({built("tests/robot_cleaner/textbook")}, input).output;
  check("the route is that long", std::stoi(moves) > areaOf(grid), moves);
  checkRun("four corridors with 16 dirty", run({ourRooms()}, input), moves);
});

}  // namespace
