// A lake with rows that are one cell too long gets its true day, or is refused.
#include <functional>

#include "../../swan_lake/brute_force.h"
#include "../../swan_lake/generator.h"
#include "../reading.h"

namespace {

const std::string kInDoubt = "the day may depend on which cell is surplus";

void checkAnswered(const std::string& lake, const std::string& day, int firstLongLine) {
  const std::string warning = "swan_lake: warning: line " + std::to_string(firstLongLine) +
                              ": a row is one cell too long; every such row is cut to 100\n";
  checkRun(lake, run({ourLake()}, lake), day + "\n", warning);
}

const Group kSureDay("long rows that leave the day sure", [] {
  const std::string ice(97, 'X');
  checkAnswered("3 100\nLXL" + ice + "\nXXX" + ice + ".\nXXX" + ice + ".\n", "1", 3);
  checkAnswered("1 100\nL.L." + ice, "0", 2);
  checkAnswered("1 100\n" + ice + "l..l", "0", 2);  // the last cell is a swan
  for (int column = 1; column <= 17; ++column) {    // it has water only on its left, in any tile
    const std::string top = repeat("X", column - 1) + ".L" + repeat("X", 100 - column);
    const std::string bottom = repeat(".", 99) + "L";
    checkAnswered("2 100\n" + top + "\n" + bottom, "0", 2);
  }
});

const Group kRefusedRows("long rows that are refused", [] {
  const std::string ice(98, 'X');
  // The lower swan may be in column 2, under the other, or in column 3.
  const std::string walledIn = "XL" + ice + "\nXXL" + ice + "\nXX" + ice;
  const std::string twoLong = "3 100\nLX" + ice + "\n\nX" + ice + "X.\n" + ice + "XLX\n";
  checkRefusals(lakeProblem(),
                {{"1 120\nLXXXL" + repeat(".", 116), 2, {"length 121, expected 120", kInDoubt}},
                 {"1 120\nL.XXXL" + repeat(".", 115), 2, {kInDoubt}},
                 {"3 100\n" + walledIn, 3, {kInDoubt}},
                 {twoLong, 4, {"row 2 of the lake", kInDoubt}},
                 {"1 100\nLX" + ice + "L", 2, {kInDoubt}},
                 {"1 100\nLL" + ice + "L", 2, {"third swan"}},
                 {"1 100\n" + repeat("L", 101), 2, {"third swan"}},
                 {"1 99\nLL" + ice, 2, {"length 100, expected 99"}},
                 {"1 100\nLLXX" + ice, 2, {"length 102, expected 100"}}});
  checkRefusals(roomProblem(), {{"100 1\no**" + ice, 2, {"length 101, expected 100"}}});
});

// ---- At random ----------------------------------------------------------------------------------

std::string textOf(const Grid& grid, int width) {
  return std::to_string(grid.size()) + " " + std::to_string(width) + "\n" + join(grid, "\n") + "\n";
}

void insertCell(std::string& row, Random& random) {
  const int place = random.between(0, int(row.size()));
  row.insert(place, 1, random.pick({'.', 'X'}));
}

std::string withOneLongRow(Grid grid, Random& random) {
  const int width = widthOf(grid);
  insertCell(grid[random.below(heightOf(grid))], random);
  return textOf(grid, width);
}

std::string withManyLongRows(Grid grid, Random& random) {
  const int width = widthOf(grid);
  const int spared = random.below(heightOf(grid) + 1);
  for (int row = 0; row < heightOf(grid); ++row) {
    if (row != spared) insertCell(grid[row], random);
  }
  return textOf(grid, width);
}

std::string withWidthTooSmall(const Grid& grid, Random& /*random*/) {
  return textOf(grid, widthOf(grid) - 1);
}

using Damage = std::function<std::string(const Grid&, Random&)>;

// The day, or else the refusal.
std::string solved(const std::string& input) try {
  feedStdin(input);
  return std::to_string(solveLake());
} catch (const std::runtime_error& error) {
  return error.what();
}

void checkTrueOrRefused(const std::string& name, const Damage& damage) {
  const int lakes = isThorough() ? 1500 : 300;
  Random random(44);
  int answered = 0;
  for (int i = 0; i < lakes; ++i) {
    const int height = random.between(1, 6);
    const int width = random.between(101, 120);
    const Grid grid = lake::randomLake(random, height, width);
    const std::string input = damage(grid, random);
    const std::string result = solved(input);
    if (contains(result, kInDoubt)) continue;
    const std::string day = std::to_string(lake::bruteForce(grid));
    if (result != day) return check(name + " gives day " + day, false, input + result + "\n");
    ++answered;
  }
  check(name + " is answered at times, but not always", answered >= 10 && answered < lakes);
}

const Group kLongAtRandom("a lake with long rows gets its true day or none", [] {
  dropWarnings();
  checkTrueOrRefused("one long row", withOneLongRow);
  checkTrueOrRefused("many long rows", withManyLongRows);
  checkTrueOrRefused("a width that is one too small", withWidthTooSmall);
});

}  // namespace
