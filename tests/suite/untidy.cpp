// Untidy input: rows that run over, what a judge's build puts up with, and grids that look like
// text.
#include "reading.h"

namespace {

const Group kLongRows("long rows", [] {
  const std::string ice(98, 'X'), lake = "3 100\nL" + ice + "X\nX" + ice + "X.\nX" + ice + "L.\n";
  checkRun(
      "a wide lake's long rows are cut", run({built("swan_lake")}, lake), "50\n",
      "swan_lake: warning: line 3: a row is one cell too long; every such row is cut to 100\n");
  for (const char* program :
       {"swan_lake_at_judge", "tests/swan_lake/textbook", "tests/swan_lake/baseline"})
    checkRun(std::string(program) + " cuts long rows", run({built(program)}, lake), "50\n");
  for (const char* program :
       {"robot_cleaner_at_judge", "tests/robot_cleaner/textbook", "tests/robot_cleaner/baseline"})
    checkRun(std::string(program) + " cuts long rows",
             run({built(program)}, "2 3\no.*\nxx.\n.*.\n2 1\no**\n0 0\n"), "-1\n1\n");
  checkRefusals("swan_lake",
                {{"1 99\nLL" + ice, "line 2: row 1 of the lake has length 100, expected 99"},
                 {"1 100\nLLXX" + ice, "line 2: row 1 of the lake has length 102, expected 100"},
                 {"1 100\nLX" + ice + "L", "line 2: found one swan, expected exactly two"}});
  checkRefusals("robot_cleaner",
                {{"100 1\no**" + ice, "line 2: row 1 of room 1 has length 101, expected 100"}});
});

const Group kAtJudge("at judge", [] {
  for (const char* lake : {"2 2\nLX.\nXL", "2 2\nLXL#\nXL#", "2 2\nLX X\nXL", "2 2\nL X . .\nX L",
                           "2 2\nLX XL", "2\n2\nLX\nXL", "2 2\nL\nXL", "3 2\nLX\nXL",
                           "2 2\nLX\nXL\n..\n\x01", "2 3\nLXL\nXXL", "1 4\nL#XL", "2\v2\fLX\nXL"})
    checkRun(std::string("at a judge: ") + lake, run({built("swan_lake_at_judge")}, lake), "1\n");
  for (const char* rooms :
       {"3 1\no.*x\n0 0", "3 1\no.* x\n2", "3 1\no.* 0 0", "3 1\no#*\n0", "3\n1\no.*\n0 5",
        "3 1\no.*\n...\n0 0", "4 1\noo.*\nend", "3 2\no.*\n.\n0 0"})
    checkRun(std::string("at a judge: ") + rooms, run({built("robot_cleaner_at_judge")}, rooms),
             "2\n");
  checkRun("at a judge: 2 MiB of blanks",
           run({built("robot_cleaner_at_judge")}, repeat("\n", 1 << 21) + "2 1\no*"), "1\n");
});

// Every way to wrap or label the lines, with every way to write the size, before and after a grid.
const Group kHiddenGrids("hidden grids", [](const Problem& problem) {
  const bool isLake = &problem == &lakeProblem();
  const std::string good = isLake ? "1 2\nLL\n" : "2 1\no*\n";
  Strings hidden{isLake ? "Input: 1 5 LXXXL\n" : "Input: 3 1 o.*\n",
                 isLake ? "１ ３\nＬＸＬ\n" : "３ １\nｏ．＊\n",
                 isLake ? "1 2\\nLL\\n\n" : "2 1\\no*\\n\n"};
  for (const std::string wrap :
       {"@<br>", "<p>@</p>", "\"@\",", "> @", "line: @", "| @ |", "// @", "['@']"})
    for (const std::string size : {"2 2", "2x2", "w=2 h=2"})
      for (const std::string gap : {"", " ", " | "}) {
        const auto line = [&](const std::string& text) {
          return replaceAll(wrap, "@", text) + "\n";
        };
        hidden.push_back(line(size) + line((isLake ? "L" : "o") + gap + ".") +
                         line("." + gap + (isLake ? "L" : "*")));
      }
  std::string passed;
  for (const std::string& grid : hidden) {
    if (!isRefusal(problem, run({built(problem.name)}, grid + good), ": line ")) passed += grid;
    if (!isLake && !isRefusal(problem, run({built(problem.name)}, good + grid), ": line 3"))
      passed += grid;
  }
  check(problem.name + " never skips a grid", passed.empty(), passed);
  for (const std::string title :
       {"1.", "ex1.", "No. 1", "1.1 Sample I/O", "Test 1 of 2", "2026-12-25", "1,000 lakes",
        "1,500 x 1,500", "XXL lake", "\xBF\xB9\xC1\xA6 1",
        "BOJ 4991 test 1: o or L is the start, * is dirt"})
    checkRun(problem.name + " takes the title " + title,
             run({built(problem.name)}, title + "\n" + good), isLake ? "0\n" : "1\n");
});

const Group kReadersAreAlike("readers are alike", [] {
  const auto shared = [](const std::string& file) {
    const std::string text = readFile(file), part = text.substr(text.find("// ---- Reading text"));
    return part.substr(0, part.find("\n// ----"));
  };
  const std::string lake = shared("swan_lake.cpp"), rooms = shared("robot_cleaner.cpp");
  check("both solutions read text alike", contains(lake, "readRow") && lake == rooms,
        diff(lake, rooms));
});

}  // namespace
