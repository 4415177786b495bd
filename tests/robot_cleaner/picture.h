// Draws the dirt numbered in the best order, the moves of each leg and the table of distances; or
// the dirt out of reach.
#pragma once

#include "../lib/base/terminal.h"
#include "route.h"

namespace rooms {

// Stop 0 is the robot's start, and the others are the dirt in its order.
inline std::string nameOfStop(std::size_t stop) { return stop == 0 ? "o" : std::to_string(stop); }

inline std::string drawMap(const Grid& grid, const Route& route) {
  std::vector<Strings> labels;
  for (const std::string& row : grid) {
    labels.emplace_back();
    for (const char symbol : row) labels.back().push_back(padLeft(std::string(1, symbol), 3));
  }
  at(labels, findAll(grid, "o")[0]) = paint(Colour::kYellow, "  o");
  for (const Cell cell : route.unreachable) at(labels, cell) = paint(Colour::kRed, "  !");
  for (std::size_t i = 0; i < route.legs.size(); ++i) {
    at(labels, route.legs[i].dirt) = paint(Colour::kGreen, padLeft(nameOfStop(i + 1), 3));
  }
  std::string map = "\n";
  for (const Strings& row : labels) map += join(row, "") + "\n";
  return map;
}

// Any other order can be added up from this table.
inline std::string drawDistances(const Grid& grid, const Route& route) {
  std::vector<Cell> stops = findAll(grid, "o");
  for (const Leg& leg : route.legs) stops.push_back(leg.dirt);
  std::string head = "\nThe fewest moves between each two:\n\n   ";
  std::string rows;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    const Distances moves = movesFrom(grid, stops[i]);
    head += padLeft(nameOfStop(i), 5);
    rows += "\n" + padLeft(nameOfStop(i), 3);
    for (const Cell stop : stops) {
      rows += padLeft(stop == stops[i] ? "-" : std::to_string(at(moves, stop)), 5);
    }
  }
  return head + rows + "\n";
}

inline std::string headlineFor(const Route& route) {
  if (!route.unreachable.empty()) return "The answer is -1: the dirt marked ! cannot be reached.\n";
  if (route.legs.empty()) return "The answer is 0: there is no dirt.\n";
  std::size_t total = 0;
  for (const Leg& leg : route.legs) total += leg.moves.size();
  return "The best order takes " + counted(total, "move") + ".\n";
}

inline std::string listLegs(const Route& route, bool withMoves) {
  std::string list;
  for (std::size_t i = 0; i < route.legs.size(); ++i) {
    const Leg& leg = route.legs[i];
    const std::string way = withMoves ? leg.moves : "to " + describe(leg.dirt);
    list += padLeft(nameOfStop(i), 3) + " to " + nameOfStop(i + 1) + ": ";
    list += counted(leg.moves.size(), "move") + ", " + way + "\n";
  }
  for (const Cell cell : route.unreachable) list += "  ! at " + describe(cell) + "\n";
  return list.empty() ? "" : "\n" + list;
}

inline std::string picture(const Grid& grid) {
  constexpr int kMaxHeight = 60;
  constexpr int kMaxWidth = 40;
  const bool isDrawn = heightOf(grid) <= kMaxHeight && widthOf(grid) <= kMaxWidth;
  const Route route = bestRoute(grid);
  std::string text = headlineFor(route);
  if (isDrawn) {
    text += drawMap(grid, route);
  } else {
    text += "The room is too large to draw (width " + std::to_string(widthOf(grid));
    text += ", height " + std::to_string(heightOf(grid)) + ").\n";
  }
  text += listLegs(route, isDrawn);
  if (route.legs.size() > 1) text += drawDistances(grid, route);
  return text;
}

}  // namespace rooms
