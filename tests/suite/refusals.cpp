// Bad input gets exit 1 and one exact line, and damaged input never crashes or hangs a solver.
#include "reading.h"

namespace {

const Group kLakeRefusals("lake refusals", [] {
  const std::string size = ", expected a size line of two numbers (rows first, then columns)";
  const std::string rule = " (a cell is '.', 'X' or 'L')",
                    order = " (the size is rows first, then columns)";
  checkRefusals(
      "swan_lake",
      {{"", "line 1: found no input" + size},
       {"L.\n.L\n", "line 1: found 'L.'" + size},
       {"Input\n2 two\nL.\n.L\n", "line 2: found '2 two'" + size},
       {"2.5 2\nL.\n.L\n", "line 1: found '2.5 2'" + size},
       {"2\n", "line 1: found '2'" + size},
       {repeat("title\n", 11) + "1 2\nLL\n", "line 11: found 'title' after 10 title lines" + size},
       {repeat("a", 41), "line 1: found '" + repeat("a", 40) + "'..." + size},
       {"-1 2\nLL\n", "line 1: found '-1' for the number of rows, expected 1 to 10000"},
       {"1 0\nLL\n", "line 1: found '0' for the number of columns, expected 1 to 10000"},
       {"10001 2\n", "line 1: found '10001' for the number of rows, expected 1 to 10000"},
       {"4294967297 2\nLL\n",
        "line 1: found '4294967297' for the number of rows, expected 1 to 10000"},
       {"1 18446744073709551618\nLL\n",
        "line 1: found '18446744073709551618' for the number of columns, expected 1 to 10000"},
       {"2 3\nL\n....L\n", "line 2: row 1 of the lake has length 1, expected 3"},
       {"2 3\nL..\n...L\n", "line 3: row 2 of the lake has length 4, expected 3"},
       {"3 2\nL..\n..L\n", "line 2: row 1 of the lake has length 3, expected 2" + order},
       {"4 2\nL . . .\n. . . L\n", "line 2: row 1 of the lake has length 4, expected 2" + order},
       {"2 4 L. .. .. .L", "line 1: row 1 of the lake has length 2, expected 4" + order},
       {"3 2\nL.\n.L\n",
        "line 4: found the end of the input, expected row 3 of the lake (its size says 3)"},
       {"3 2\nL.\n.L\n0\n", "line 4: found '0', expected row 3 of the lake (its size says 3)"},
       {"1 2\nLL\n\nX.\n", "line 4: found more rows of cells, expected only 1"},
       {"1 2\nLL\nX . #\n", "line 3: found more rows of cells, expected only 1"},
       {"1 2 LL X. Output: 0", "line 1: found more rows of cells, expected only 1"},
       {"2 2\nL.\n.#\n", "line 3, column 2: unexpected '#'" + rule},
       {"2 2\r\r\nL.\r\r\xE3\x80\x80 .#\n", "line 4, column 4: unexpected '#'" + rule},
       {"1 5\r\nL…L\r\n", "line 2, column 2: unexpected '…'" + rule},
       {toUtf16("1 5\r\nL…L\r\n", true), "line 2, column 2: unexpected '…'" + rule},
       {"1 3\nLＸL\n", "line 2, column 2: unexpected 'Ｘ'" + rule},
       {std::string("1 3\nL") + '\0' + "L\n", R"(line 2, column 2: unexpected '\x00')" + rule},
       {"1 3\nLㅌL\n", "line 2, column 2: unexpected 'ㅌ'" + rule},
       {std::string("1\0 \0"
                    "2\0\n\0\x3E\xD8\xA2\xDD",
                    12),
        "line 2, column 1: unexpected '🦢'" + rule},
       {"1 3\nL\xE2\x80\x8EL\n", R"(line 2, column 2: unexpected '\u200E')" + rule},
       {"1 3\nL\xE0\x80\xAEL\n", R"(line 2, column 2: unexpected '\xE0')" + rule},
       {"\xEF\xBB\xBF"
        "1 2 L#",
        "line 1, column 6: unexpected '#'" + rule},
       {"1,3\nL,X,L\nX,X,X\n", "line 3: found more rows of cells, expected only 1"},
       {"1 2\n..\n", "line 2: found no swan, expected exactly two"},
       {"1 2\nL.\n", "line 2: found one swan, expected exactly two"},
       {"2 2\nLL\nl.\n", "line 3: found a third swan, expected exactly two"},
       {"1 2\nLL" + repeat(" ", (1 << 20) + 1),
        "line 2: found over 1 MiB with no row of cells in it, expected at most 1 MiB"}});
});

const Group kRoomRefusals("room refusals", [] {
  const std::string size = ", expected a size line of two numbers (width first, then height)";
  const std::string rule = " (a cell is '.', '*', 'x' or 'o')", good = "2 1\no*\n";
  checkRefusals(
      "robot_cleaner",
      {{"", "line 1: found no input" + size},
       {"o*\n" + good, "line 1: found 'o*'" + size},
       {"3 1<br>\no.*<br>\n0 0\n", "line 1: found '3 1<br>'" + size},
       {"3 by 1\nS-D\n0 0\n", "line 1: found '3 by 1'" + size},
       {"3,1\no,,*\n", "line 2: row 1 of room 1 has length 2, expected 3"},
       {good + "3 one\n", "line 3: found '3 one'" + size, "1\n"},
       {good + "```\n#..*\n", "line 3: found '```'" + size, "1\n"},
       {"2 1o*\n" + good, "line 1: found '2 1o*'" + size},
       {good + "Room 2\n" + good, "line 3: found 'Room 2'" + size, "1\n"},
       {good + "x 1\no*\n", "line 3: found 'x 1'" + size, "1\n"},
       {good + good + "2", "line 5: found '2'" + size, "1\n1\n"},
       {good + "0 1\n", "line 3: found '0' for the width, expected 1 to 100", "1\n"},
       {"1 -1\n", "line 1: found '-1' for the height, expected 1 to 100"},
       {"101 1\n", "line 1: found '101' for the width, expected 1 to 100"},
       {"1 4294967297\no\n", "line 1: found '4294967297' for the height, expected 1 to 100"},
       {good + "3 1\no*\n", "line 4: row 1 of room 2 has length 2, expected 3", "1\n"},
       {"2 3\no..\n..*\n",
        "line 2: row 1 of room 1 has length 3, expected 2 (the size is width first, then height)"},
       {good + "2 2\no*\n0 0\n", "line 5: found '0', expected row 2 of room 2 (its size says 2)",
        "1\n"},
       {"2 2\no*",
        "line 2: found the end of the input, expected row 2 of room 1 (its size says 2)"},
       {good + good + "**\n0 0\n", "line 5: found more rows of cells in room 2, expected only 1",
        "1\n"},
       {good + good + "*.#\n0 0\n", "line 5: found more rows of cells in room 2, expected only 1",
        "1\n"},
       {good + "2 1\no0\n", "line 4, column 2: unexpected '0'" + rule, "1\n"},
       {"2 3\r\r\no.\r\n..\r\r\xE3\x80\x80 .#\n", "line 5, column 4: unexpected '#'" + rule},
       {toUtf16("5 1\r\no…*\r\n", false), "line 2, column 2: unexpected '…'" + rule},
       {"5 1\no…*\n", "line 2, column 2: unexpected '…'" + rule},
       {"2 1\no\x1B\n", R"(line 2, column 2: unexpected '\x1B')" + rule},
       {good + "2 1\n.*\n", "line 3: room 2 has 0 robots, expected exactly one", "1\n"},
       {"1 3\no\n*\nO\n", "line 4: room 1 has 2 robots, expected exactly one"},
       {"9 2\no********\n*********\n", "line 3: room 1 has 17 dirty cells, expected at most 16"},
       {good + repeat(" ", 1 << 21),
        "line 3: found over 1 MiB with no row of cells in it, expected at most 1 MiB", "1\n"}});
  checkRun("no rooms, no answers", run({built("robot_cleaner")}, "0 0\n"), "");
});

const Group kStreams("streams", [](const Problem& problem) {
  const std::string program = built(problem.name), sample = namedCase(problem, "sample-1").input;
  const auto refuses = [&](const std::string& line, const std::string& reason) {
    const Run result = run(shell(line), sample);
    check(line, isRefusal(problem, result, reason), "- " + reason + "\n+ " + result.errors + "\n");
  };
  refuses("yes 2>&- | " + program, "after 10 title lines");
  refuses("yes '' 2>&- | " + program, "at most 1 MiB");
  refuses(program + " < /dev/zero", "at most 1 MiB");
  refuses("(echo 2 2; yes '. ' | tr -d '\\n') 2>&- | " + program, "at most 1 MiB");
  refuses("(echo 2 2; yes . | tr -d '\\n') 2>&- | " + program, "at most 1 MiB");
  refuses(program + " < tests", "cannot read: ");
  refuses(program + " >&-", "cannot write: ");
  if (access("/dev/full", W_OK) == 0) refuses(program + " > /dev/full", "cannot write: ");

  const Run help = run({program, "--help"}, "");
  checkShows(program + " --help", help, 0, {"usage: " + problem.name, "Limits: "});
  checkRun(program + " -h", run({program, "-h"}, ""), help.output);
  checkRun(program + " input.txt", run({program, "input.txt"}, sample), "", help.output, 2);
});

const Group kDamage("damage", [](const Problem& problem) {
  const Strings debris{"",  "\n", "\r", " ", "0",        "9",        "-",     ".",
                       "X", "L",  "o",  "*", "\xFF\xFE", "\xE2\x80", "1 1\n", std::string(1, '\0')};
  const Strings names = caseNames(problem);
  Random random(5);
  const int inputs = isThorough() ? 1500 : 200;
  int answered = 0, refused = 0;
  for (int i = 0; i < inputs; ++i) {
    std::string text = namedCase(problem, names[random.below(int(names.size()))]).input;
    if (i % 4 == 0) text = toUtf16(text, i % 8 == 0);
    for (int wounds = random.between(1, 3); wounds > 0; --wounds) {
      const int where = random.below(static_cast<int>(text.size()) + 1),
                length = random.pick({0, 0, 1, 1, 5, 1000});
      const std::string noise(1, static_cast<char>(random.below(256)));
      text.replace(
          where, length,
          random.below(4) == 0 ? noise : debris[random.below(static_cast<int>(debris.size()))]);
    }
    const Run result = run({built(problem.name)}, text);
    const bool onlyNumbers = result.output.find_first_not_of("-0123456789\n") == std::string::npos;
    if (onlyNumbers && result.exitCode == 0 && result.errors.empty())
      ++answered;
    else if (onlyNumbers && isRefusal(problem, result, ": line "))
      ++refused;
    else
      check(problem.name + " on damaged input " + std::to_string(i), false,
            excerpt(text, 20) + transcript(result.output, result.errors, result.exitCode));
  }
  check(problem.name + " answers some damaged inputs and refuses the rest",
        answered > 0 && refused > 0 && answered + refused == inputs);
});

}  // namespace
