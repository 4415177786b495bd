// The ways to write a grid out, and the places in an input where it can stand.
#pragma once

#include "../reading.h"

struct Layout {
  std::string inSize;
  std::string inRow;
  std::string afterRow;  // and after the size
  std::string afterGrid;

  std::string of(const Problem& problem, const Grid& grid) const {
    const Strings size = split(before(problem.format({grid}), "\n"));
    Strings parts{join(size, inSize)};
    for (const std::string& row : grid) parts.push_back(withGaps(row, inRow));
    return join(parts, afterRow) + afterGrid;
  }
};

inline const std::vector<Layout> kLayouts{
    {" ", "", "\n", "\n"}, {" ", " ", "\n", "\n"}, {",", ",", "\r\n", "\r\n"},  // a row to a line
    {" ", "", " ", "\n"},  {" ", " ", " ", "\n"},  {";", ";", ";", "\n"},       // a grid to a line
    {" ", "", " ", " "},   {" ", " ", " ", " "}};                               // all on one line

// These leave room for text on the grid's last line.
inline const std::vector<Layout> kLayoutsBeforeText{
    {" ", "", " ", " "}, {" ", " ", "\n", " "}, {" ", repeat(" ", 9), "\t", ";"}};

// What stands around the mistyped grid.
struct Place {
  std::string before;
  std::string after;
  std::size_t rooms;  // in all
};

// A later lake is ignored, so a lake has only the first place.
inline const Grid kLaterLake{"L......L"};

inline std::vector<Place> placesFor(const Problem& problem, const Layout& layout) {
  if (isLake(problem)) return {{"", layout.of(problem, kLaterLake), 0}};
  const std::string room = layout.of(problem, {"o*"});
  return {{"", room, 2},      {"", "0 0\n", 1},     {room, room, 3},       {room, "", 2},
          {room, "0 0\n", 2}, {room + room, "", 3}, {room, "Output: 1", 2}};
}

// With text after the grid, on its last line. Such a line no longer looks like a row, so only the
// size and its count of cells can tell.
inline std::vector<Place> placesBeforeText(const Problem& problem) {
  const std::string text = "# the first of those that I tried\n";
  if (isLake(problem)) return {{"Input\n", text + problem.format({kLaterLake}), 0}};
  const std::string room = "2 1 o*\n";
  return {{"Input\n", text + room, 2}, {room, text, 2}};
}
