// Draws the dirt numbered in the best order, the moves of each leg and the table of distances; or
// the dirt out of reach.
#pragma once

#include "../lib/text.h"
#include "route.h"

namespace rooms {

inline std::string drawMap(const Grid& grid, const Route& route) {
  std::vector<Strings> labels;
  for (const std::string& row : grid) {
    labels.emplace_back();
    for (const char symbol : row) labels.back().push_back(padLeft(std::string(1, symbol), 3));
  }
  at(labels, findAll(grid, "o")[0]) = paint(Colour::kYellow, "  o");
  for (const Cell cell : route.unreachable) at(labels, cell) = paint(Colour::kRed, "  !");
  for (std::size_t i = 0; i < route.legs.size(); ++i)
    at(labels, route.legs[i].dirt) = paint(Colour::kGreen, padLeft(std::to_string(i + 1), 3));
  std::string map = "\n";
  for (const Strings& row : labels) {
    for (const std::string& label : row) map += label;
    map += "\n";
  }
  return map;
}

// Any other order can be added up from this table.
inline std::string drawDistances(const Grid& grid, const Route& route) {
  std::vector<Cell> stops = findAll(grid, "o");
  for (const Leg& leg : route.legs) stops.push_back(leg.dirt);
  std::string head = "\nThe fewest moves between each two:\n\n   ", rows;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    const std::string label = i == 0 ? "o" : std::to_string(i);
    const Distances moves = movesFrom(grid, stops[i]);
    head += padLeft(label, 5);
    rows += "\n" + padLeft(label, 3);
    for (const Cell stop : stops)
      rows += padLeft(stop == stops[i] ? "-" : std::to_string(at(moves, stop)), 5);
  }
  return head + rows + "\n";
}

inline std::string picture(const Grid& grid) {
  constexpr int kMaxHeight = 60, kMaxWidth = 40;
  const bool isDrawn = heightOf(grid) <= kMaxHeight && widthOf(grid) <= kMaxWidth;
  const Route route = bestRoute(grid);
  std::string list;
  std::size_t total = 0;
  for (std::size_t i = 0; i < route.legs.size(); ++i) {
    const Leg& leg = route.legs[i];
    total += leg.moves.size();
    list += padLeft(i == 0 ? "o" : std::to_string(i), 3) + " to " + std::to_string(i + 1) + ": " +
            counted(leg.moves.size(), "move") + ", " +
            (isDrawn ? leg.moves : "to " + describe(leg.dirt)) + "\n";
  }
  for (const Cell cell : route.unreachable) list += "  ! at " + describe(cell) + "\n";

  const std::string headline =
      !route.unreachable.empty() ? "The answer is -1: the dirt marked ! cannot be reached.\n"
      : total == 0               ? "The answer is 0: there is no dirt.\n"
                                 : "The best order takes " + counted(total, "move") + ".\n";
  const std::string map = isDrawn ? drawMap(grid, route)
                                  : "The room is too large to draw (width " +
                                        std::to_string(widthOf(grid)) + ", height " +
                                        std::to_string(heightOf(grid)) + ").\n";
  return headline + map + (list.empty() ? "" : "\n" + list) +
         (route.legs.size() > 1 ? drawDistances(grid, route) : "");
}

}  // namespace rooms
