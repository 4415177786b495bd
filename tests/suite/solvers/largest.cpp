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
  if (!isThorough()) return;

  checkRun("a frozen lake of 10000 x 10000", frozen(10000, 10000), "9999\n");
  Grid winding = corridor(10000, 10000, 'X');  // every tile waits for day 1
  winding[9001].back() = 'X';                  // one cell of ice across the corridor
  checkRun("a winding lake of 10000 x 10000",
           runIn256Megabytes("swan_lake", withSwansInCorners(std::move(winding))), "1\n");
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

}  // namespace
