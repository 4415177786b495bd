// Draws each cell's melt day, a route open on the answer's day, its last cell to melt, and the
// swans' separate waters on the day before.
#pragma once

#include "../lib/base/terminal.h"
#include "route.h"

namespace lake {

inline std::size_t digitsNeededFor(const Distances& days) {
  int latest = 0;
  for (const std::vector<int>& row : days) {
    for (const int day : row) latest = std::max(latest, day);
  }
  return std::to_string(latest).size();
}

inline std::string drawMap(const Grid& grid, const Distances& days, const std::vector<Cell>& route,
                           Cell lastToMelt) {
  const std::size_t digits = digitsNeededFor(days);
  const auto draw = [&](Cell cell) {
    const bool isIce = at(days, cell) > 0;
    const std::string text = isIce ? std::to_string(at(days, cell)) : std::string{at(grid, cell)};
    const std::string label = padLeft(text, digits);
    const bool isOnRoute = std::count(route.begin(), route.end(), cell) > 0;
    if (isIce && cell == lastToMelt) return paint(Colour::kRed, "<" + label + ">");
    if (isOnRoute) return paint(Colour::kGreen, "[" + label + "]");
    return " " + (isIce ? label : paint(Colour::kBlue, label)) + " ";
  };
  std::string map;
  for (int row = 0; row < heightOf(grid); ++row) {
    for (int column = 0; column < widthOf(grid); ++column) map += draw({row, column});
    if (map.back() == ' ') map.pop_back();
    map += "\n";
  }
  return map;
}

// Each swan's water on `day`. While they do not touch, no route is open.
inline std::string drawWaters(const Grid& grid, const Distances& days, int day) {
  const std::vector<Cell> swans = findAll(grid, "L");
  const Distances fromA = swimFrom(swans[0], day, grid, days);
  const Distances fromB = swimFrom(swans[1], day, grid, days);
  const auto draw = [&](Cell cell) -> std::string {
    if (at(fromA, cell) < kFar) return paint(Colour::kGreen, cell == swans[0] ? "A" : "a");
    if (at(fromB, cell) < kFar) return paint(Colour::kYellow, cell == swans[1] ? "B" : "b");
    return at(days, cell) > day ? "X" : ".";
  };
  std::string map = "\nOn day " + std::to_string(day) +
                    ", ice still parts swan A's water (a) from swan B's (b):\n";
  for (const Cell cell : findAll(grid, ".XL")) {
    map += cell.column == 0 ? "\n " : "  ";
    map += draw(cell);
  }
  return map + "\n";
}

inline std::string summarise(const Grid& grid, const std::vector<Cell>& route) {
  const std::string size = counted(grid.size(), "row") + ", " + counted(widthOf(grid), "column");
  const std::string ends = describe(route.front()) + " to " + describe(route.back());
  return "The lake is too large to draw (" + size + ").\nThe route runs from " + ends + ", in " +
         counted(route.size() - 1, "step") + ".\n";
}

inline std::string picture(const Grid& grid) {
  constexpr int kMaxHeight = 60;
  constexpr int kMaxWidth = 30;
  const Distances days = meltDays(grid);
  const int answer = meetingDay(grid, days);
  const std::vector<Cell> route = routeOn(answer, grid, days);
  const auto meltsLast = [&](Cell cell) { return at(days, cell) == answer; };
  const Cell lastToMelt = *std::find_if(route.begin(), route.end(), meltsLast);

  std::string text = "The swans meet on day " + std::to_string(answer) + ".";
  if (answer == 0) {
    text += " Water already joins them.\n";
  } else {
    text += " The route's last ice melts then, at " + describe(lastToMelt) + ".\n";
  }
  if (heightOf(grid) > kMaxHeight || widthOf(grid) > kMaxWidth) {
    return text + summarise(grid, route);
  }
  text += "Numbers are melt days, [ ] is the route";
  if (answer > 0) text += " and < > its last ice";
  text += ".\n\n" + drawMap(grid, days, route, lastToMelt);
  if (answer > 0) text += drawWaters(grid, days, answer - 1);
  return text;
}

}  // namespace lake
