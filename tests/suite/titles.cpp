// An ordinary title is skipped, and a grid that only looks like text is not.
#include "reading.h"

namespace {

const Group kTitles("titles", [](const Problem& problem) {
  const std::string listed = readFile("tests/suite/titles.txt");
  Strings titles = split(listed, "\n");
  check("there are titles", !titles.empty());
  titles.insert(titles.end(),
                {listed, "1.", "ex1.", "No. 1", "1. LXL", "1.1 Sample I/O", "Test 1 of 2", "3197",
                 "2026-12-25", "1,000 lakes", "3197\n1,500 x 1,500", "XXL lake", "| o | x |",
                 "\xBF\xB9\xC1\xA6 1", "예제 3\n작성자: OOO", "Case 1-3: LXL",
                 "BOJ 4991 test 1: o or L is the start, * is dirt"});
  for (const Test& sample : samplesOf(problem)) {
    for (const std::string& title : titles) {
      for (const std::string& program : {problem.name, problem.name + "_at_judge"}) {
        const Run result = run({built(program)}, title + "\n" + sample.input);
        checkRun(program + " takes the title " + title, result, sample.expected);
      }
    }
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
    const Run result = run({built(problem.name)}, input);
    check(problem.name + " skips no grid", isRefusal(problem, result, place), input);
  };
  const Strings lakes{"Input: 1 5 LXXXL\n", "１ ３\nＬＸＬ\n", "1 2\\nLL\\n\n"};
  const Strings rooms{"Input: 3 1 o.*\n", "３ １\nｏ．＊\n", "2 1\\no*\\n\n"};
  const std::string good = isLake(problem) ? "1 2\nLL\n" : "2 1\no*\n";
  Strings hidden = isLake(problem) ? lakes : rooms;
  for (const std::string& grid : wrappedGrids(problem, "")) hidden.push_back(grid);
  for (const std::string& grid : hidden) refuses(grid + good, ": line ");
  if (isLake(problem)) return;  // any text may follow a lake

  // No title stands after a room, so there even loose cells count.
  for (const char* gap : {" ", " | "}) {
    for (const std::string& grid : wrappedGrids(problem, gap)) hidden.push_back(grid);
  }
  for (const std::string& grid : hidden) refuses(good + grid, ": line 3");
});

}  // namespace
