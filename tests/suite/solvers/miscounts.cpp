// A grid with one cell too many or too few gets the sound grid's answer, or is refused. Under
// THOROUGH, every such slip is tried on a few grids in every layout and place.
#include "layouts.h"

namespace {

std::string cellsOf(const Problem& problem) { return isLake(problem) ? ".XL" : ".*xo"; }

// A cell comes or goes, with the gap beside it or without.
Strings everyMiscountIn(const std::string& text, const std::string& cells, const std::string& gap) {
  Strings miscounted;
  for (std::size_t at = 0; at < text.size(); ++at) {
    for (const char cell : cells) {
      miscounted.push_back(std::string(text).insert(at, 1, cell));
      if (!gap.empty()) miscounted.push_back(std::string(text).insert(at, cell + gap));
    }
    if (!contains(cells, {text[at]})) continue;
    miscounted.push_back(std::string(text).erase(at, 1));
    const bool isBeforeGap = !gap.empty() && text.compare(at + 1, gap.size(), gap) == 0;
    if (isBeforeGap) miscounted.push_back(std::string(text).erase(at, 1 + gap.size()));
  }
  return miscounted;
}

std::string answersTo(const Problem& problem, const Grids& grids) {
  return grids.empty() ? "" : testOf(problem, "", grids).expected;
}

// The rooms before a refusal are answered, so their answers must be right too.
bool isRightOrRefused(const Problem& problem, const std::string& input, const std::string& right) {
  const Reading reading = readingOf(problem, input);
  const std::string answers = answersTo(problem, reading.grids);
  return reading.refusal.empty() ? answers == right : startsWith(right, answers);
}

// Each of the rooms that stand around a grid has one dirty cell, which is one move away.
std::string answersIn(const std::string& text) { return repeat("1\n", countAll({text}, '*')); }

void checkMiscounts(const Problem& problem, const Grid& grid, const Layout& layout) {
  const Strings all = everyMiscountIn(layout.of(problem, grid), cellsOf(problem), layout.inRow);
  const Strings texts = partOf(all, 12);
  const std::string answer = answersTo(problem, {grid});
  const std::vector<Place> alone{{"", "", 1}};
  std::string misread;
  for (const Place& place : alone + placesFor(problem, layout) + placesBeforeText(problem)) {
    const std::string right = answersIn(place.before) + answer + answersIn(place.after);
    for (const std::string& text : texts) {
      const std::string input = place.before + text + place.after;
      if (!isRightOrRefused(problem, input, right)) misread += input + "\n--\n";
    }
  }
  check(problem.name + " misreads no miscounted grid", misread.empty(), excerpt(misread, 20));
}

void checkInEveryLayout(const Problem& problem, const Grid& grid) {
  for (const Layout& layout : kLayouts + kLayoutsBeforeText) checkMiscounts(problem, grid, layout);
}

// In each of these, the answer changes if the cells shift.
const Group kMiscounts("one cell too many or too few", [](const Problem& problem) {
  const Grids lakes{{"LXL."}, {"L", "X", "L", "."}, {"LXXX", "XXLX"}};
  const Grids rooms{{"o.*"}, {"o", ".", "*"}, {"o.x", "x**"}};
  for (const Grid& grid : isLake(problem) ? lakes : rooms) checkInEveryLayout(problem, grid);
});

// Here a row may be one cell too long.
const Group kWideMiscounts("one cell too many or too few, in a wide lake", [] {
  dropWarnings();
  checkInEveryLayout(lakeProblem(), {".L.XXX.L" + repeat(".", 92)});
  checkInEveryLayout(lakeProblem(), {"XXL" + repeat("X", 97), "XXXXL" + repeat("X", 95)});
});

const Group kSurplusCell("a surplus cell is named", [] {
  checkRefusals(roomProblem(), {{"3 1 o . . * 0 0", 1, {"found '*' after the last row of room 1"}},
                                {"3 1 o . . *", 1, {"found '*' after the last row"}}});
  checkRefusals(lakeProblem(),
                {{"2 4 L X X X X X X L X # first", 1, {"'X' after the last row of the lake"}}});
  checkRun("a cell that starts a later line is text",
           run({ourRooms()}, "3 1 o . *\no is the robot"), "2\n");
});

}  // namespace
