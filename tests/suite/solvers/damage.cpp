// The reader on input that is damaged at random: it skips no grid, and never crashes or hangs.
#include "../../robot_cleaner/generator.h"
#include "../../swan_lake/generator.h"
#include "../reading.h"

namespace {

// ---- Damage that leaves the right answers known -------------------------------------------------

// The usual choice, or now and then any of the others.
std::string mostly(const std::string& usual, std::initializer_list<std::string> others,
                   Random& random) {
  return random.oneIn(4) ? random.pick(others) : usual;
}

// A grid of one cell or two keeps them all, or too little of it would be left to tell it from a
// title. So does one that would be left with a single kind of cell, as a banner has.
void loseCell(Grid& grid, Random& random) {
  Grid shorter = grid;
  std::string& row = shorter[random.below(heightOf(grid))];
  row.erase(random.below(int(row.size())), 1);
  const std::string cells = join(shorter, "");
  if (cells.find_first_not_of(cells[0]) != std::string::npos) grid = shorter;
}

std::string damagedGrid(const Problem& problem, Grid grid, Random& random) {
  const Strings size = split(before(problem.format({grid}), "\n"));
  if (random.oneIn(5)) loseCell(grid, random);
  const std::string inSize = mostly(" ", {",", "x", " by ", "\n", "행 ", "; ", " / ", "×"}, random);
  const std::string inRow = mostly("", {" ", ",", "\t", " | ", "\u00A0", "\u3000", "│"}, random);
  const std::string lineEnd = mostly("\n", {"\r\n", "\r", " ", ",", "\\n", " / "}, random);
  const std::string label = mostly("", {"Input: ", "예제 ", "Case 7\n", "```\n", "1) "}, random);
  const std::string markup =
      mostly("@", {"@<br>", "<p>@</p>", "\"@\",", "> @", "row: @", "| @ |", "“@”"}, random);

  Strings lines{join(size, inSize)};
  for (const std::string& row : grid) lines.push_back(withGaps(row, inRow));
  for (std::string& line : lines) line = replaceAll(markup, "@", line);
  return label + join(lines, lineEnd) + "\n";
}

std::string inAnyEncoding(const std::string& text, Random& random) {
  const std::string mark = random.oneIn(2) ? kBom : "";
  const ByteOrder order = random.pick({ByteOrder::kLittleEndian, ByteOrder::kBigEndian});
  return random.oneIn(4) ? toUtf16(mark + text, order) : mark + text;
}

Grid smallGrid(const Problem& problem, Random& random) {
  const int height = random.between(1, 4);
  const int width = random.between(2, 5);
  if (isLake(problem)) return lake::randomLake(random, height, width);
  const int dirt = random.between(0, 3);
  return rooms::randomRoom(random, height, width, dirt);
}

// Of three grids, one is damaged, and each may have an encoding of its own. Only the first lake
// counts, and the others have an answer that it cannot have, so it shows if that one is skipped.
Test damagedTest(const Problem& problem, Random& random) {
  const int damaged = isLake(problem) ? 0 : random.below(3);
  Test test;
  for (int i = 0; i < 3; ++i) {
    const bool isIgnored = isLake(problem) && i > 0;
    const Grid grid = isIgnored ? Grid{"L" + repeat("X", 20) + "L"} : smallGrid(problem, random);
    const Test clean = testOf(problem, "", {grid});
    std::string text = before(clean.input, "0 0\n");
    if (i == damaged) text = damagedGrid(problem, grid, random);
    test.input += inAnyEncoding(text, random);
    if (!isIgnored) test.expected += clean.expected;
  }
  if (random.oneIn(2)) test.input += "0 0\n";
  return test;
}

const Group kDamage("a damaged grid is answered or refused", [](const Problem& problem) {
  const int inputs = 500;
  Random random(8);
  int answered = 0;
  for (int i = 0; i < inputs; ++i) {
    const Test test = damagedTest(problem, random);
    const Reading reading = readingOf(problem, test.input);
    std::string answers;
    for (const Grid& grid : reading.grids) answers += testOf(problem, "", {grid}).expected;
    if (reading.refusal.empty() && answers == test.expected) {
      ++answered;
    } else if (!startsWith(reading.refusal, "line ") || !startsWith(test.expected, answers)) {
      const std::string shown = excerpt(test.input, 20) + diff(test.expected, answers);
      return check(problem.name + " skips or misreads no grid", false, shown);
    }
  }
  check(problem.name + " answers some and refuses the rest", answered > 0 && answered < inputs);
});

// ---- Any damage at all --------------------------------------------------------------------------

std::string withDebris(std::string text, Random& random) {
  const Strings debris{"",  "\n", "\r", " ", "0",        "9",        "-",     ".",
                       "X", "L",  "o",  "*", "\xFF\xFE", "\xE2\x80", "1 1\n", {'\0'}};
  for (int wounds = random.between(1, 3); wounds > 0; --wounds) {
    const int start = random.between(0, int(text.size()));
    const int length = random.pick({0, 0, 1, 1, 5, 1000});
    std::string filling = debris[random.below(int(debris.size()))];
    if (random.oneIn(4)) filling.assign(1, char(random.below(256)));
    text.replace(start, length, filling);
  }
  return text;
}

const Group kDebris("random debris", [](const Problem& problem) {
  const Strings names = caseNames(problem);
  const int inputs = isThorough() ? 1500 : 40;
  Random random(5);
  int answered = 0;
  int refused = 0;
  for (int i = 0; i < inputs; ++i) {
    std::string text = namedCase(problem, names[random.below(int(names.size()))]).input;
    if (i % 8 == 0) text = toUtf16(text, ByteOrder::kBigEndian);
    if (i % 8 == 4) text = toUtf16(text);
    text = withDebris(text, random);
    const Run result = run({built(problem.name)}, text);
    const bool onlyNumbers = result.output.find_first_not_of("-0123456789\n") == std::string::npos;
    if (onlyNumbers && result.exitCode == 0 && result.errors.empty()) {
      ++answered;
    } else if (onlyNumbers && isRefusal(problem, result, ": line ")) {
      ++refused;
    } else {
      check(problem.name + " on damaged input", false, excerpt(text, 20) + transcriptOf(result));
    }
  }
  check(problem.name + " answers some damaged inputs and refuses the rest",
        answered > 0 && refused > 0 && answered + refused == inputs);
});

}  // namespace
