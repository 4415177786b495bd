// The solvers are right: on the cases, on all tiny grids, at random and at each boundary.
#include <array>

#include "../../adapters.h"
#include "../../robot_cleaner/generator.h"
#include "../../swan_lake/brute_force.h"
#include "../../swan_lake/generator.h"
#include "../../swan_lake/route.h"
#include "../reading.h"

namespace {

const Group kCases("cases", [](const Problem& problem) {
  const Strings programs{built(problem.name), built(problem.name + "_at_judge")};
  for (const std::string& name : caseNames(problem)) {
    const Test test = namedCase(problem, name);
    for (const std::string& program : programs) {
      checkRun(program + " " + name, run({program}, test.input), test.expected);
    }
    const Grids grids = splitGrids(test.input);
    const Test again = testOf(problem, name, grids);
    check(name + " is valid", problem.allValid(grids));
    checkEqual(name + " is clean", test.input, again.input);
    checkEqual(name + " has the brute force's answer", test.expected, again.expected);
  }
});

// One check for many lakes. They are solved in this process: starting one each would take minutes.
void checkLakes(const std::string& name, const Grids& lakes) {
  for (const Grid& lake : lakes) {
    const Test test = testOf(lakeProblem(), name, {lake});
    feedStdin(test.input);
    const std::string answer = std::to_string(solveLake()) + "\n";
    if (answer == test.expected) continue;
    return check("swan_lake " + name, false, diff(test.expected, answer) + excerpt(test.input, 45));
  }
  check("swan_lake " + name, !lakes.empty());
}

void checkRooms(const std::string& name, const Grids& grids) {
  const Test test = testOf(roomProblem(), name, grids);
  check("there are rooms " + name, !grids.empty());
  checkRun("robot_cleaner " + name, run({built("robot_cleaner")}, test.input), test.expected);
}

// The cells as a grid of each width that divides them.
void addEveryShape(const std::string& cells, Grids& grids) {
  for (std::size_t width = 1; width <= cells.size(); ++width) {
    if (cells.size() % width != 0) continue;
    Grid grid;
    for (std::size_t start = 0; start < cells.size(); start += width) {
      grid.push_back(cells.substr(start, width));
    }
    grids.push_back(grid);
  }
}

// Every grid of up to `maxCells` cells, made of the terrain's symbols and exactly these pieces.
Grids allGrids(const std::string& terrain, const std::string& pieces, std::size_t maxCells) {
  struct Start {
    std::string cells;
    std::string piecesLeft;
  };
  Grids grids;
  std::vector<Start> starts{{"", pieces}};
  while (!starts.empty()) {
    const auto [cells, left] = starts.back();
    starts.pop_back();
    if (left.empty()) addEveryShape(cells, grids);
    if (cells.size() == maxCells) continue;
    for (const char symbol : terrain) starts.push_back({cells + symbol, left});
    if (!left.empty()) starts.push_back({cells + left[0], left.substr(1)});
  }
  return grids;
}

const Group kTinyLakes("tiny lakes", [] {
  checkLakes("on all lakes of up to 9 cells", allGrids(".X", "LL", 9));
});

const Group kTinyRooms("tiny rooms", [] {
  checkRooms("on all rooms of up to 6 cells", allGrids(".x*", "o", 6));
});

const Group kRandomLakes("random lakes", [] {
  Random random(1);
  // Tiles are 8 cells, blocks and the reader's vectors 16, and its buffer 32768 bytes.
  const std::array sides{1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65};
  for (const int height : sides) {
    Grids lakes;
    for (const int width : sides) {
      if (height * width == 1) continue;
      for (int i = 0; i < 6; ++i) lakes.push_back(lake::randomLake(random, height, width));
    }
    checkLakes("on random lakes of height " + std::to_string(height), lakes);
  }

  Grids large(40);
  for (int i = 0; i < 40; ++i) large[i] = lake::randomLake(random, 100 + 5 * i, 300 - 3 * i);
  checkLakes("on random lakes of many tiles", large);

  Grids nearBuffer;
  for (int width = 8186; width <= 8193; ++width) {
    nearBuffer.push_back(lake::randomLake(random, 4, width));
  }
  checkLakes("on lakes that end near the buffer's end", nearBuffer);

  // Above, lakes of over 5000 cells get their answer from route.h. This holds it to the simulation.
  for (int i = 0; i < 4; ++i) {
    const Grid grid = lake::randomLake(random, 75, 70);
    const int day = lake::meetingDay(grid, lake::meltDays(grid));
    check("route.h agrees with the brute force", day == lake::bruteForce(grid));
  }
});

Grid lakeOnDay(int day, Grid grid, const Distances& meltDays) {
  for (const Cell ice : findAll(grid, "X")) {
    if (at(meltDays, ice) <= day) at(grid, ice) = '.';
  }
  return grid;
}

// A fault in a leap may leave a few cells of ice that no route needs, so the answers can miss it.
const Group kLeaps("the water of each day", [] {
  Random random(2);
  for (const Cell size : {Cell{1, 90}, {90, 1}, {8, 16}, {37, 41}, {70, 65}}) {
    Grid grid = filled(size.row, size.column, 'X');
    scatter(random, grid, "LL", "X");
    const Distances meltDays = lake::meltDays(grid);
    Strings wrongDays;
    for (int day = 0; day < size.row + size.column; ++day) {
      const Grid expected = lakeOnDay(day, grid, meltDays);
      for (const int stop : {0, day * 2 / 3, random.between(0, day)}) {
        if (meltLake(grid, stop, day) != expected) wrongDays.push_back(std::to_string(day));
      }
    }
    check("the leaps melt what a plain BFS does", wrongDays.empty(),
          "on days " + join(wrongDays, " ") + " of\n" + lakeProblem().format({grid}));
  }
});

const Group kRandomRooms("random rooms", [] {
  Random random(1);
  const std::array sides{1, 2, 3, 7, 8, 14, 15, 16, 17, 20, 31, 32, 33, 99, 100};
  for (const int height : sides) {
    Grids grids;
    for (const int width : sides) {
      const int mostDirt = height * width > 500 ? 4 : 8;  // the brute force is slow
      for (int i = 0; i < 3; ++i) {
        const int dirt = random.between(0, mostDirt);
        grids.push_back(rooms::randomRoom(random, height, width, dirt));
      }
    }
    checkRooms("on random rooms of height " + std::to_string(height), grids);
  }
  for (int dirt = 0; dirt <= 16; ++dirt) {
    Grids grids(dirt <= 10 ? 20 : 3);
    for (Grid& grid : grids) grid = rooms::randomRoom(random, 5, 6, dirt);
    checkRooms("on random rooms with " + std::to_string(dirt) + " dirty", grids);
  }

  Grids lengths;  // as the dirt gets farther, the BFS changes from sweeps to walks
  for (int width = 2; width <= 100; ++width) {
    Grid grid = corridor(3, width, 'x');
    grid[0][0] = 'o';
    grid[2].replace(0, 2, "**");
    lengths.push_back(grid);
  }
  checkRooms("on corridors of every length", lengths);
});

}  // namespace
