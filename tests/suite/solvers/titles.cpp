// An ordinary title is skipped, and a grid that only looks like text is not.
#include "../reading.h"

namespace {

void checkReadAs(const Problem& problem, const std::string& input, const Test& clean) {
  const Reading reading = readingOf(problem, input);
  const bool isRight = reading.refusal.empty() && reading.grids == splitGrids(clean.input);
  check(problem.name + " skips a title", isRight, excerpt(input, 3) + reading.refusal + "\n");
}

const Group kTitles("titles", [](const Problem& problem) {
  Strings titles = split(readFile("tests/suite/solvers/titles.txt"), "\n");
  check("there are titles", !titles.empty());
  titles.insert(titles.end(), {"1.",
                               "ex1.",
                               "1\nL = swan",
                               "답: 1 O",
                               "예제 1\nL = 백조",
                               "반례 1 o 주변이 막힌 경우",
                               "No. 1",
                               "BOJ 3197 test 1\nLegend: L = swan",
                               "BOJ 4991 test 1\nLegend: o = robot",
                               "Test 1 of 5: two swans (L), one robot (o).",
                               "1.1 Sample I/O",
                               "Test 1 of 2",
                               "3197",
                               "2026-12-25",
                               "1,000 lakes",
                               "3197\n1,500 x 1,500",
                               "XXL lake",
                               "| o | x |",
                               "\xBF\xB9\xC1\xA6 1",
                               "예제 3\n작성자: OOO",
                               "Case 1-3: LXL",
                               "BOJ 4991 예제 1: o가 막힌 경우, L이 붙은 경우",
                               "백준 3197 테스트",
                               "1 / 2",
                               "Ｒｏｏｍ １",
                               "Ｌａｋｅ １",
                               "*** Test 1 of 4 ***",
                               "**Test 1 of 2.**"});
  for (const Test& sample : samplesOf(problem)) {
    for (const std::string& title : titles) {
      checkReadAs(problem, title + "\n" + sample.input, sample);
    }
    for (const std::string& title : partOf(titles, 3)) {
      const std::string input = title + "\n" + sample.input;
      for (const std::string& program : {problem.name, problem.name + "_at_judge"}) {
        checkRun(program + " takes " + title, run({built(program)}, input), sample.expected);
      }
    }
  }
});

const Group kWideTitles("titles in UTF-16", [](const Problem& problem) {
  const Test sample = namedCase(problem, "sample-1");
  const Strings titles{"백준 3197 예제 1 테스트", "예제 1: o가 막힌 경우, L이 붙은 경우"};
  for (const std::string& title :
       titles + split(readFile("tests/suite/solvers/titles.txt"), "\n")) {
    for (const ByteOrder order : {ByteOrder::kLittleEndian, ByteOrder::kBigEndian}) {
      checkReadAs(problem, toUtf16(title + "\n" + sample.input, order), sample);
    }
  }
});

const Group kClosingText("closing text that names one cell", [] {
  for (const std::string text : {"Expected 2, got 2 (O)", "예제 1 출력 2: O", "2 moves for o",
                                 "1번 O", "답: 2 O", "1. no dirt"}) {
    const std::string input = "3 1\no.*\n" + text + "\n";
    checkRun("after a room: " + text, run({ourRooms()}, input), "2\n");
  }
});

// A grid of 2 x 2 under every way to wrap or label its lines, and every way to write its size.
Strings wrappedGrids(const Problem& problem, const std::string& gap) {
  const std::string top = (isLake(problem) ? "L" : "o") + gap + ".";
  const std::string bottom = "." + gap + (isLake(problem) ? "L" : "*");
  Strings grids;
  for (const std::string wrap :
       {"@<br>", "<p>@</p>", "\"@\",", "> @", "line: @", "| @ |", "// @", "['@']"}) {
    for (const std::string size : {"2 2", "2x2", "w=2 h=2"}) {
      std::string grid;
      for (const std::string& line : {size, top, bottom}) {
        grid += replaceAll(wrap, "@", line) + "\n";
      }
      grids.push_back(grid);
    }
  }
  return grids;
}

const Group kHiddenGrids("hidden grids", [](const Problem& problem) {
  const auto refuses = [&](const std::string& input, const std::string& place) {
    check(problem.name + " skips no grid", contains(readingOf(problem, input).refusal, place),
          input);
  };
  const Strings lakes{"Input: 1 5 LXXXL\n", "１ ３\nＬＸＬ\n", "1 2\\nLL\\n\n"};
  const Strings rooms{"Input: 3 1 o.*\n", "３ １\nｏ．＊\n", "2 1\\no*\\n\n"};
  const std::string good = isLake(problem) ? "1 2\nLL\n" : "2 1\no*\n";
  Strings hidden = isLake(problem) ? lakes : rooms;
  for (const std::string& grid : wrappedGrids(problem, "")) hidden.push_back(grid);
  for (const std::string& grid : hidden) refuses(grid + good, "line ");
  for (const ByteOrder order : {ByteOrder::kLittleEndian, ByteOrder::kBigEndian}) {
    for (const std::string& grid : isLake(problem) ? lakes : rooms) {
      refuses(toUtf16(grid + good, order), "line ");
    }
  }
  const Strings looseLakes{"1,5 L X X X L", "1x4 L X X L", "1x4 L│X│X│L", "1x2 “L” “L”"};
  const Strings looseRooms{"3,1 o . *", "3x1 o . *",  "3,1 o .",
                           "3x1 . *",   "3x3 (o, *)", "3x1 .│.│o"};
  for (const std::string& grid : isLake(problem) ? looseLakes : looseRooms) {
    refuses("Input\n" + grid + "\nTest 1\n" + good, "line 2: ");
  }
  if (isLake(problem)) return;  // a second lake is ignored

  // No title stands after a room, so there even loose cells count.
  for (const char* gap : {" ", " | "}) {
    for (const std::string& grid : wrappedGrids(problem, gap)) hidden.push_back(grid);
  }
  for (const std::string& grid : hidden) refuses(good + grid, "line 3");
});

// The first grid is followed by another, which shows if the first is skipped.
const Group kSeparators("a first grid with any mix of separators", [](const Problem& problem) {
  const Strings size = isLake(problem) ? Strings{"2", "3"} : Strings{"3", "2"};
  const Grid grid = isLake(problem) ? Grid{"LXX", "XXL"} : Grid{"o.x", "..*"};
  const std::string next = isLake(problem) ? "1 2 LL" : "2 1 o* 0 0";
  const Grids expected = isLake(problem) ? Grids{grid} : Grids{grid, {"o*"}};
  const Strings gaps{" ", ",", "; ", "\n"};
  const Strings cellGaps = gaps + Strings{""};
  int answered = 0;
  std::string skipped;
  for (const std::string& inSize : gaps) {
    for (const std::string& afterSize : gaps) {
      for (const std::string& inRow : cellGaps) {
        for (const std::string& afterRow : gaps) {
          std::string text = join(size, inSize) + afterSize;
          for (const std::string& row : grid) text += withGaps(row, inRow) + afterRow;
          for (const std::string& input : {text + next, "Input: " + text + "\n" + next}) {
            const Reading reading = readingOf(problem, input);
            const bool isAnswered = reading.refusal.empty() && reading.grids == expected;
            const bool isRefused = startsWith(reading.refusal, "line ") && reading.grids.empty();
            if (isAnswered) ++answered;
            if (!isAnswered && !isRefused) skipped += input + "\n--\n";
          }
        }
      }
    }
  }
  check(problem.name + " answers or refuses each", skipped.empty(), excerpt(skipped, 40));
  check(problem.name + " answers some", answered > 0);
});

}  // namespace
