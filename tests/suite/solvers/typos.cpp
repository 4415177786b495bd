// A grid with one character inserted, deleted or replaced is read or refused, and never skipped.
// Under THOROUGH, every such typo is tried on a few small grids in every layout and place.
#include <cstring>

#include "layouts.h"

namespace {

// The reader treats all the characters of a kind alike, so one of each does for a quick run.
Strings keysToHit() {
  const Strings blanks{"\n", "\r", "\t", "\u00A0"};
  const Strings emoji{"😀", "❤️",
                      "👩🏻‍❤️‍💋‍👨🏼"};  // the last is the longest there is
  const Strings ofLastPlanes{"\U000F0001", "\U00100001"};      // the icons of a font
  const Strings asciiInUtf16{"ㅐ", "乡", "上", "‰", "「"};     // both of their bytes are ASCII
  const Strings zeroInUtf16{"가", "☀️"};  // U+AC00, and U+2600 with its selector
  Strings keys = blanks + emoji + ofLastPlanes + asciiInUtf16 + zeroInUtf16 + Strings{"한", "…"};
  for (const char key : std::string(" ,;0129+-.*xoLq#\\")) keys.push_back({key});
  if (!isThorough()) return keys;
  for (char key = '!'; key <= '~'; ++key) {
    if (!isAmong({key}, keys)) keys.push_back({key});
  }
  return keys;
}

// In the first `places` characters of the text.
Strings everyTypoIn(const std::string& text, std::size_t places = SIZE_MAX) {
  const Strings keys = keysToHit();
  Strings mistyped;
  for (std::size_t at = 0; at < std::min(places, text.size()); ++at) {
    mistyped.push_back(std::string(text).erase(at, 1));
    for (const std::string& key : keys) {
      mistyped.push_back(std::string(text).insert(at, key));
      mistyped.push_back(std::string(text).replace(at, 1, key));
    }
  }
  return mistyped;
}

bool skipsGrid(const Problem& problem, const std::string& input, const Place& place) {
  const Reading reading = readingOf(problem, input);
  if (!reading.refusal.empty()) return false;
  return isLake(problem) ? reading.grids.at(0) == kLaterLake : reading.grids.size() < place.rooms;
}

using Encode = std::string (*)(const std::string&);

std::string inUtf8(const std::string& text) { return text; }
std::string inUtf16Le(const std::string& text) { return toUtf16(text); }
std::string inUtf16Be(const std::string& text) { return toUtf16(text, ByteOrder::kBigEndian); }

void checkNoneIsSkipped(const Problem& problem, const Strings& typos,
                        const std::vector<Place>& places, Encode encode) {
  std::string skipped;
  for (const std::string& typo : partOf(typos, 100 / places.size())) {
    for (const Place& place : places) {
      const std::string input = place.before + typo + place.after;
      if (skipsGrid(problem, encode(input), place)) skipped += input + "\n--\n";
    }
  }
  check(problem.name + " skips no grid with one typo", skipped.empty(), excerpt(skipped, 20));
}

void checkTypos(const Problem& problem, const Grids& grids, Encode encode) {
  for (const Layout& layout : kLayouts) {
    for (const Grid& grid : grids) {
      const Strings typos = everyTypoIn(layout.of(problem, grid));
      checkNoneIsSkipped(problem, typos, placesFor(problem, layout), encode);
    }
  }
}

Grids smallGrids(const Problem& problem) {
  if (isLake(problem)) return {{"LL"}, {"lxl"}, {"L.", "XL"}};
  return {{"o"}, {"*O"}, {"ox", ".*"}};
}

const Group kTypos("every typo", [](const Problem& problem) {
  checkTypos(problem, smallGrids(problem), inUtf8);
});

const Group kWideTypos("every typo in UTF-16", [](const Problem& problem) {
  const Grids grids = isThorough() ? smallGrids(problem) : Grids{smallGrids(problem)[1]};
  checkTypos(problem, grids, inUtf16Le);
  checkTypos(problem, grids, inUtf16Be);
});

// ---- With text after the grid, on its last line -------------------------------------------------

// The long one has a zero in its size, and its pieces come too late to be looked for.
Grids gridsBeforeText(const Problem& problem) {
  const std::string pieces = isLake(problem) ? "LL" : "*o";
  Grids grids = smallGrids(problem);
  if (!isThorough()) grids.resize(1);
  grids.push_back({repeat(".", 28) + pieces});
  return grids;
}

const Group kTyposBeforeText("every typo in a size, with text after", [](const Problem& problem) {
  const std::size_t sizeAndGap = std::strlen("30 1 ");
  for (const Layout& layout : kLayoutsBeforeText) {
    for (const Grid& grid : gridsBeforeText(problem)) {
      const Strings typos = everyTypoIn(layout.of(problem, grid), sizeAndGap);
      for (const Encode encode : {inUtf8, inUtf16Le, inUtf16Be}) {
        checkNoneIsSkipped(problem, typos, placesBeforeText(problem), encode);
      }
    }
  }
});

const Group kEachDigit("a typo in place of each digit", [](const Problem& problem) {
  const std::string pieces = isLake(problem) ? "LL" : "*o";
  Strings typos;
  for (int cells = 2; cells <= 10; ++cells) {
    std::string typo = kLayouts[3].of(problem, {repeat(".", cells - 2) + pieces});
    typo.back() = ' ';
    typo[typo.find(char('0' + cells % 10))] = 'q';
    typos.push_back(typo);
  }
  checkNoneIsSkipped(problem, typos, placesBeforeText(problem), inUtf8);
});

const Group kBelowLongText("a typo below closing text of any length", [] {
  std::vector<Place> places;
  for (const int lines : {8, 9, 10, 11, 30}) {
    const std::string above = "2 1\no*\n" + repeat("text\n", lines);
    places.push_back({above, " # last\n", 2});
    places.push_back({above, " # last\n" + repeat("text\n", lines), 2});
  }
  for (const std::string room : {"3 1 o.*", "3 1\no.*"}) {
    checkNoneIsSkipped(roomProblem(), everyTypoIn(room), places, inUtf8);
  }
});

const SlowGroup kBelowMegabyte("a typo below a megabyte of closing text", [] {
  const std::string megabyte = "2 1\no*\n" + repeat("Case 12: took 5 moves.\n", 43000);
  checkRun("a megabyte of it is skipped", run({ourRooms()}, megabyte), "1\n");
  checkRefusals(roomProblem(), {{megabyte + "31 o.* # last\n", 43003, {"'31 o.* # last'"}, "1\n"}});
});

const Group kTyposInSizes("a typo in a size names its line", [] {
  const std::string noSize = "expected a size line";
  checkRefusals(lakeProblem(), {{"1 3qLXL\n1 2\nLL\n", 1, {"'1 3qLXL'", noSize}},
                                {toUtf16("1 3乡LXL\n1 2\nLL\n"), 1, {noSize}},
                                {"1. LXL\n1 2\nLL\n", 1, {"'1. LXL'", noSize}}});
  checkRefusals(roomProblem(), {{"3 1 o.*\n21 o*\n", 2, {"'21 o*'", noSize}, "2\n"},
                                {"31 o.* # first\n2 1 o*\n", 1, {"'31 o.* # first'", noSize}},
                                {"31 o.*#first\n2 1 o*\n", 1, {"'31 o.*#first'", noSize}},
                                {"2 ❤️ o*\n3 1 o.*\n", 1, {"'2 ' and a strange", noSize}},
                                {"2-1 o*\n3 1 o.*\n0 0\n", 1, {"'2-1 o*'", noSize}}});
});

}  // namespace
