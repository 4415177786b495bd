// The solvers give the right answers: on the cases, on all tiny grids, at random and at each
// boundary.
#include <array>
#include <climits>

#include "../robot_cleaner/generator.h"
#include "../swan_lake/brute_force.h"
#include "../swan_lake/generator.h"
#include "check.h"

namespace {

const Group kCases("cases", [](const Problem& problem) {
  for (const std::string& name : caseNames(problem)) {
    const Test test = namedCase(problem, name);
    const std::string title = problem.name + " " + test.name;
    checkRun(title, run({built(problem.name)}, test.input), test.expected);
    checkRun(title + ", textbook", run({built("tests/" + problem.name + "/textbook")}, test.input),
             test.expected);
    const Grids grids = splitGrids(test.input);
    const Test again = testOf(problem, name, grids);
    check(title + " is valid, clean and right",
          problem.allValid(grids) && again.input == test.input && again.expected == test.expected,
          diff(again.input + again.expected, test.input + test.expected));
  }
});

// A pipe is much quicker than a file, but is only sure to hold PIPE_BUF bytes.
void feedStdin(const std::string& input) {
  int ends[2] = {-1, -1};
  if (input.size() > PIPE_BUF || pipe(ends) != 0)
    ends[0] = openText(input);
  else if (write(ends[1], input.data(), input.size()) < 0)
    throw std::runtime_error("cannot write a pipe");
  dup2(ends[0], STDIN_FILENO);
  for (const int end : ends) close(end);
}

// One check for many lakes. They are solved in this process: starting one each would take minutes.
void checkLakes(const std::string& name, const Grids& lakes) {
  std::string failure = lakes.empty() ? "no lakes\n" : "";
  for (std::size_t i = 0; i < lakes.size() && failure.empty(); ++i) {
    const std::string input = lakeProblem().format({lakes[i]});
    feedStdin(input);
    failure = diff(std::to_string(lakeProblem().answer(lakes[i])), std::to_string(solveLake()));
    if (!failure.empty()) failure += excerpt(input, 45);
  }
  check("swan_lake " + name, failure.empty(), failure);
}

void checkRooms(const std::string& name, const Grids& grids) {
  const Test test = testOf(roomProblem(), name, grids);
  check("there are rooms " + name, !grids.empty());
  checkRun("robot_cleaner " + name, run({built("robot_cleaner")}, test.input), test.expected);
}

// Every valid grid of `symbols` that has up to `maxCells` cells, in every shape. The last symbol
// appears exactly `needed` times.
Grids allGrids(const std::string& symbols, int needed, int maxCells) {
  Grids grids;
  for (Strings texts{""}; static_cast<int>(texts[0].size()) < maxCells;) {
    Strings longer;
    for (const std::string& text : texts)
      for (const char symbol : symbols)
        if (symbol != symbols.back() || std::count(text.begin(), text.end(), symbol) < needed)
          longer.push_back(text + symbol);
    texts = longer;
    for (const std::string& text : texts) {
      if (std::count(text.begin(), text.end(), symbols.back()) != needed) continue;
      for (std::size_t width = 1; width <= text.size(); ++width) {
        if (text.size() % width != 0) continue;
        grids.emplace_back();
        for (std::size_t start = 0; start < text.size(); start += width)
          grids.back().push_back(text.substr(start, width));
      }
    }
  }
  return grids;
}

const Group kTinyLakes("tiny lakes",
                       [] { checkLakes("on all lakes of up to 9 cells", allGrids(".XL", 2, 9)); });
const Group kTinyRooms("tiny rooms",
                       [] { checkRooms("on all rooms of up to 6 cells", allGrids(".x*o", 1, 6)); });

const Group kRandomLakes("random lakes", [] {
  Random random(1);
  // Tiles are 8 cells, the reader's vectors 16 and its buffer 32768 bytes.
  const std::array sides{1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65};
  for (const int height : sides) {
    Grids lakes;
    for (const int width : sides)
      for (int i = 0; i < 6 && height * width > 1; ++i)
        lakes.push_back(lake::randomLake(random, height, width));
    checkLakes("on random lakes of height " + std::to_string(height), lakes);
  }
  Grids large, nearBuffer;
  for (int i = 0; i < 40; ++i) large.push_back(lake::randomLake(random, 100 + 5 * i, 300 - 3 * i));
  for (int width = 8186; width <= 8193; ++width)
    nearBuffer.push_back(lake::randomLake(random, 4, width));
  checkLakes("on random lakes of many tiles", large);
  checkLakes("on lakes that end near the buffer's end", nearBuffer);

  // Above, lakes of over 5000 cells get their answer from route.h. This holds it to the simulation.
  for (int i = 0; i < 4; ++i) {
    const Grid grid = lake::randomLake(random, 75, 70);
    check("route.h agrees with the brute force",
          lakeProblem().answer(grid) == lake::bruteForce(grid));
  }
});

const Group kRandomRooms("random rooms", [] {
  Random random(1);
  const std::array sides{1, 2, 3, 7, 8, 14, 15, 16, 17, 20, 31, 32, 33, 99, 100};
  for (const int height : sides) {
    Grids grids;
    for (const int width : sides)
      for (int i = 0; i < 3; ++i)
        grids.push_back(
            rooms::randomRoom(random, height, width, random.below(height * width > 500 ? 5 : 9)));
    checkRooms("on random rooms of height " + std::to_string(height), grids);
  }
  for (int dirt = 0; dirt <= 16; ++dirt) {
    Grids grids(dirt <= 10 ? 20 : 3);
    for (Grid& grid : grids) grid = rooms::randomRoom(random, 5, 6, dirt);
    checkRooms("on random rooms with " + std::to_string(dirt) + " dirty", grids);
  }
  Grids lengths;  // as the dirt gets farther, the BFS changes from sweeps to walks
  for (int width = 2; width <= 100; ++width) {
    lengths.push_back(corridor(3, width, 'x'));
    lengths.back()[0][0] = 'o';
    lengths.back()[2].replace(0, 2, "**");
  }
  checkRooms("on corridors of every length", lengths);
});

}  // namespace
