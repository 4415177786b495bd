// A grid with one character inserted, deleted or replaced is read or refused, and never skipped.
// Every such typo is tried, on a few small grids in every layout and place.
#include "../../adapters.h"
#include "../reading.h"

namespace {

// The reader treats all the characters of a kind alike, so one of each does for a quick run.
Strings keysToHit() {
  Strings keys{"\n", "\r", "\t", "ㅐ", "한", "…", "😀", "\u00A0"};
  for (const char key : std::string(" ,;0129+-.*xoLq#\\")) keys.push_back({key});
  if (!isThorough()) return keys;
  for (char key = '!'; key <= '~'; ++key) {
    if (!isAmong({key}, keys)) keys.push_back({key});
  }
  return keys;
}

Strings everyTypoIn(const std::string& text) {
  const Strings keys = keysToHit();
  Strings mistyped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    mistyped.push_back(std::string(text).erase(at, 1));
    for (const std::string& key : keys) {
      mistyped.push_back(std::string(text).insert(at, key));
      mistyped.push_back(std::string(text).replace(at, 1, key));
    }
  }
  return mistyped;
}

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

const std::vector<Layout> kLayouts{
    {" ", "", "\n", "\n"}, {" ", " ", "\n", "\n"}, {",", ",", "\r\n", "\r\n"},  // a row to a line
    {" ", "", " ", "\n"},  {" ", " ", " ", "\n"},  {";", ";", ";", "\n"},       // a grid to a line
    {" ", "", " ", " "},   {" ", " ", " ", " "}};                               // all on one line

// What stands around the mistyped grid.
struct Place {
  std::string before;
  std::string after;
  std::size_t rooms;  // in all
};

// A later lake is ignored, so a lake has only the first place.
const Grid kLaterLake{"L......L"};

std::vector<Place> placesFor(const Problem& problem, const Layout& layout) {
  if (isLake(problem)) return {{"", layout.of(problem, kLaterLake), 0}};
  const std::string room = layout.of(problem, {"o*"});
  return {{"", room, 2},      {"", "0 0\n", 1},     {room, room, 3},       {room, "", 2},
          {room, "0 0\n", 2}, {room + room, "", 3}, {room, "Output: 1", 2}};
}

// The reader runs in this process: starting one for each input would take minutes.
bool skipsGrid(const Problem& problem, const std::string& input, const Place& place) {
  feedStdin(input);
  Grids grids;
  const auto take = [&](const Grid& grid) { grids.push_back(grid); };
  const auto readGrids = isLake(problem) ? readLakeGrid : readRoomGrids;
  try {
    readGrids(take, Rest::kLeave);
  } catch (const std::runtime_error&) {
    return false;
  }
  return isLake(problem) ? grids.at(0) == kLaterLake : grids.size() < place.rooms;
}

using Encode = std::string (*)(const std::string&);

void checkTypos(const Problem& problem, const Grids& grids, Encode encode) {
  for (const Layout& layout : kLayouts) {
    std::string skipped;
    for (const Grid& grid : grids) {
      const Strings typos = everyTypoIn(layout.of(problem, grid));
      for (const Place& place : placesFor(problem, layout)) {
        for (const std::string& typo : typos) {
          const std::string input = place.before + typo + place.after;
          if (skipsGrid(problem, encode(input), place)) skipped += input + "\n--\n";
        }
      }
    }
    check(problem.name + " skips no grid with one typo", skipped.empty(), excerpt(skipped, 20));
  }
}

Grids smallGrids(const Problem& problem) {
  if (isLake(problem)) return {{"LL"}, {"lxl"}, {"L.", "XL"}};
  return {{"o"}, {"*O"}, {"ox", ".*"}};
}

const Group kTypos("every typo", [](const Problem& problem) {
  checkTypos(problem, smallGrids(problem), [](const std::string& text) { return text; });
});

const Group kWideTypos("every typo in UTF-16", [](const Problem& problem) {
  const Grids grids = isThorough() ? smallGrids(problem) : Grids{smallGrids(problem)[1]};
  checkTypos(problem, grids, [](const std::string& text) { return toUtf16(text); });
  checkTypos(problem, grids,
             [](const std::string& text) { return toUtf16(text, ByteOrder::kBigEndian); });
});

const Group kTyposInSizes("a typo in a size names its line", [] {
  const std::string noSize = "expected a size line";
  checkRefusals(lakeProblem(), {{"1 3qLXL\n1 2\nLL\n", 1, {"'1 3qLXL'", noSize}},
                                {"1. LXL\n1 2\nLL\n", 1, {"'1. LXL'", noSize}}});
  checkRefusals(roomProblem(), {{"3 1 o.*\n21 o*\n", 2, {"'21 o*'", noSize}, "2\n"},
                                {"2-1 o*\n3 1 o.*\n0 0\n", 1, {"'2-1 o*'", noSize}}});
});

}  // namespace
