// Draws each cell's melt day, a route open on the answer's day, its last cell to melt, and the
// swans' separate waters on the day before.
#pragma once

#include "../lib/text.h"
#include "route.h"

namespace lake {

inline std::string drawMap(const Grid& grid, const Distances& days, const std::vector<Cell>& route,
                           Cell last) {
  std::size_t digits = 1;
  for (const auto& row : days)
    digits = std::max(digits, std::to_string(*std::max_element(row.begin(), row.end())).size());
  std::string map;
  for (int row = 0; row < heightOf(grid); ++row) {
    for (int column = 0; column < widthOf(grid); ++column) {
      const Cell cell{row, column};
      const int day = at(days, cell);
      const std::string label =
          padLeft(day > 0 ? std::to_string(day) : std::string(1, at(grid, cell)), digits);
      if (cell == last && day > 0)
        map += paint(Colour::kRed, "<" + label + ">");
      else if (std::count(route.begin(), route.end(), cell) > 0)
        map += paint(Colour::kGreen, "[" + label + "]");
      else
        map += " " + (day > 0 ? label : paint(Colour::kBlue, label)) + " ";
    }
    if (map.back() == ' ') map.pop_back();
    map += "\n";
  }
  return map;
}

// Each swan's water on `day`. While they do not touch, no route is open.
inline std::string drawWaters(const Grid& grid, const Distances& days, int day) {
  const std::vector<Cell> swans = findAll(grid, "L");
  const Distances a = swimFrom(swans[0], day, grid, days), b = swimFrom(swans[1], day, grid, days);
  std::string map = "\nOn day " + std::to_string(day) +
                    ", ice still parts swan A's water (a) from swan B's (b):\n";
  for (const Cell cell : findAll(grid, ".XL")) {
    map += cell.column == 0 ? "\n " : "  ";
    map += at(a, cell) < kFar     ? paint(Colour::kGreen, at(a, cell) == 0 ? "A" : "a")
           : at(b, cell) < kFar   ? paint(Colour::kYellow, at(b, cell) == 0 ? "B" : "b")
           : at(days, cell) > day ? "X"
                                  : ".";
  }
  return map + "\n";
}

inline std::string picture(const Grid& grid) {
  constexpr int kMaxHeight = 60, kMaxWidth = 30;
  const Distances days = meltDays(grid);
  const int answer = meetingDay(grid, days);
  const std::vector<Cell> route = routeOn(answer, grid, days);
  const Cell last = *std::find_if(route.begin(), route.end(),
                                  [&](Cell cell) { return at(days, cell) == answer; });

  std::string text = "The swans meet on day " + std::to_string(answer) + ".";
  text += answer == 0 ? " Water already joins them.\n"
                      : " The route's last ice melts then, at " + describe(last) + ".\n";
  if (heightOf(grid) > kMaxHeight || widthOf(grid) > kMaxWidth)
    return text + "The lake is too large to draw (" + counted(grid.size(), "row") + ", " +
           counted(widthOf(grid), "column") + ").\nThe route runs from " + describe(route.front()) +
           " to " + describe(route.back()) + ", in " + counted(route.size() - 1, "step") + ".\n";
  return text + "Numbers are melt days, [ ] is the route" +
         (answer > 0 ? " and < > its last ice" : "") + ".\n\n" + drawMap(grid, days, route, last) +
         (answer > 0 ? drawWaters(grid, days, answer - 1) : "");
}

}  // namespace lake
