// Bad input gets exit 1 and a line with its place and cause. It never crashes or hangs a solver.
#include "../reading.h"

namespace {

const std::string kNoSize = "expected a size line";
const std::string kNul(1, '\0');

const Group kLakeRefusals("lake refusals", [] {
  const std::string order = "rows first, then columns";
  checkRefusals(lakeProblem(),
                {{"", 1, {"no input", kNoSize}},
                 {"L.\n.L\n", 1, {"'L.'", kNoSize, order}},
                 {"Input\n2 two\nL.\n.L\n", 3, {"'L.' under '2 two' on line 2", kNoSize}},
                 {"2.5 2\nL.\n.L\n", 2, {"'L.' under '2.5 2' on line 1", kNoSize}},
                 {"2\n", 1, {"'2'", kNoSize}},
                 {repeat("title\n", 11) + "1 2\nLL\n", 11, {"10 title lines"}},
                 {repeat("a", 41), 1, {"'" + repeat("a", 40) + "'..."}},
                 {"-1 2\nLL\n", 1, {"'-1'", "rows", "1 to 10000"}},
                 {"1 0\nLL\n", 1, {"'0'", "columns", "1 to 10000"}},
                 {"10001 2\n", 1, {"'10001'", "rows", "1 to 10000"}},
                 {"4294967297 2\nLL\n", 1, {"'4294967297'", "rows"}},
                 {"1 18446744073709551618\nLL\n", 1, {"'18446744073709551618'", "columns"}},
                 {"2 3\nL\n....L\n", 2, {"length 1, expected 3", "row 1"}},
                 {"2 3\nL..\n...L\n", 3, {"length 4, expected 3", "row 2"}},
                 {"2 2\nLX XL\n", 2, {"length 4, expected 2"}},
                 {"3 2\nL..\n..L\n", 2, {"length 3, expected 2", order}},
                 {"4 2\nL . . .\n. . . L\n", 2, {"length 4, expected 2", order}},
                 {"2 4 L. .. .. .L", 1, {"length 2, expected 4", order}},
                 {"3 2\nL.\n.L\n", 4, {"the end of the input", "row 3"}},
                 {"3 2\nL.\n.L\n0\n", 4, {"'0'", "row 3"}},
                 {"1 2\nLL\n\nX.\n", 4, {"more rows", "only 1"}},
                 {"1 2\nLL\nX . #\n", 3, {"more rows"}},
                 {"1 2 LL X. Output: 0", 1, {"more rows"}},
                 {"1,3\nL,X,L\nX,X,X\n", 3, {"more rows"}},
                 {"2 2\nL.\n.#\n", 3, {"'#'", "column 2", "'.', 'X' or 'L'"}},
                 {"2 2\r\r\nL.\r\n\n\u3000 .#\n", 4, {"'#'", "column 2"}},
                 {"2 2\rL.\r\r.#\r", 4, {"'#'", "column 2"}},
                 {"\uFEFF1 2 L#", 1, {"'#'", "column 2"}},
                 {"1 2\n..\n", 2, {"no swan"}},
                 {"1 2\nL.\n", 2, {"one swan"}},
                 {"2 2\nLL\nl.\n", 3, {"third swan"}},
                 {"2 2\nL.\n" + repeat(" ", (1 << 20) + 1) + "\n.L", 3, {"over 1 MiB"}},
                 {"1 2\nLL\n" + repeat(" ", (1 << 20) + 1) + "\nXX", 3, {"over 1 MiB"}}});
});

// A terminal might hide it or obey it, so only its place is given.
const Group kStrangeSymbols("strange symbols", [] {
  const std::string strange = "found a strange character in column 2";
  std::vector<Refusal> refusals{
      {"\u200E1 2\nLL\n", 2, {"under a strange character on line 1", kNoSize}},
      {"1 2\x1B[J\nLL\n", 2, {"'1 2' and a strange character on"}},
      {"1 3\nL" + kNul + "L\n", 2, {"length 2, expected 3"}},
      {toUtf16("1 3\r\nL\u200EL\r\n"), 2, {strange}},
      {toUtf16("1 3\r\nLＸL\r\n", ByteOrder::kBigEndian), 2, {strange}}};
  const Strings controls{"\x1B", "\x7F", "\xC2\x9B", "\x9B", "\u200E"};
  const Strings nearKorean{"\u3130", "\u3164", "\uABFF", "\uD7A4"};  // U+3164 is blank
  const Strings invalid{"\xEA\xB0", "\xEB\x1B\x9B", "\xEB\x9B\x1B", "\xED\xA0\x80", "\xB0\xA1"};
  for (const std::string& symbol : Strings{"…", "Ｘ"} + controls + nearKorean + invalid) {
    refusals.push_back({"1 3\r\nL" + symbol + "L\r\n", 2, {strange}});
  }
  checkRefusals(lakeProblem(), refusals);

  // In UTF-16, two of these spaces have the bytes of "0 0".
  const std::string rooms = "2 1\no*\n\u3000 \u3000\n3 1\no.*\n";
  for (const ByteOrder order : {ByteOrder::kLittleEndian, ByteOrder::kBigEndian}) {
    checkRefusals(roomProblem(), {{toUtf16(rooms, order), 3, {"strange", kNoSize}, "1\n"}});
  }
});

const Group kKorean("Korean is quoted as it was typed", [] {
  checkRefusals(roomProblem(),
                {{"3 2\no.*\n예제 출력 1\n2\n", 3, {"found '예제 출력 1', expected row 2"}},
                 {"3 1\nㅐ.*\n", 2, {"found 'ㅐ' in column 1"}},
                 {"3 1\no가나*\n", 2, {"found '가' in column 2"}},
                 {"ㄱㅣ 가힣\n", 1, {"found 'ㄱㅣ 가힣',"}},
                 {"예제\x1B[J\n", 1, {"found '예제' and a strange character,"}},
                 {repeat("가", 41), 1, {"found '" + repeat("가", 40) + "'...,"}}});
});

const Group kRoomRefusals("room refusals", [] {
  const std::string good = "2 1\no*\n";
  checkRefusals(roomProblem(),
                {{"", 1, {"no input", kNoSize}},
                 {"o*\n" + good, 1, {"'o*'", kNoSize, "width first, then height"}},
                 {"3 1<br>\no.*<br>\n0 0\n", 1, {"'3 1<br>'", kNoSize}},
                 {"3 by 1\nS-D\n0 0\n", 1, {"'3 by 1'", kNoSize}},
                 {"3,1\no,,*\n", 2, {"length 2, expected 3"}},
                 {"2 1o*\n" + good, 1, {"'2 1o*'", kNoSize}},
                 {"3 1 #.*\n" + good, 1, {"'#'"}},
                 {good + "3 one\n0 0\n", 3, {"'3 one'", kNoSize}, "1\n"},
                 {good + "```\n#..*\n", 4, {"'#..*'", kNoSize}, "1\n"},
                 {good + "Room 2\n" + good, 3, {"'Room 2'", kNoSize}, "1\n"},
                 {good + "x 1\no*\n", 4, {"'o*' under 'x 1' on line 3", kNoSize}, "1\n"},
                 {good + good + "7", 5, {"'7'", kNoSize}, "1\n1\n"},
                 {good + good + "2 rooms", 5, {"'2 rooms'", kNoSize}, "1\n1\n"},
                 {good + "0 1\n", 3, {"'0'", "width", "1 to 100"}, "1\n"},
                 {"1 -1\n", 1, {"'-1'", "height"}},
                 {"101 1\n", 1, {"'101'", "width"}},
                 {"1 4294967297\no\n", 1, {"'4294967297'", "height"}},
                 {good + "3 1\no*\n", 4, {"length 2, expected 3", "room 2"}, "1\n"},
                 {"2 3\no..\n..*\n", 2, {"length 3, expected 2", "width first, then height"}},
                 {good + "2 2\no*\n0 0\n", 5, {"'0 0'", "row 2 of room 2"}, "1\n"},
                 {"2 2\no*", 2, {"the end of the input", "row 2 of room 1"}},
                 {good + good + "**\n0 0\n", 5, {"more rows", "room 2", "only 1"}, "1\n"},
                 {good + good + "*.#\n0 0\n", 5, {"more rows", "room 2"}, "1\n"},
                 {good + "2 1\no0\n", 4, {"'0'", "column 2", "'.', '*', 'x' or 'o'"}, "1\n"},
                 {"2 3\r\r\no.\r\n..\n\n\u3000 .#\n", 5, {"'#'", "column 2"}},
                 {"5 1\no…*\n", 2, {"strange", "column 2"}},
                 {good + "2 1\n.*\n", 3, {"room 2 has 0 robots"}, "1\n"},
                 {"1 3\no\n*\nO\n", 4, {"2 robots"}},
                 {"9 2\no********\n*********\n", 3, {"17 dirty cells", "at most 16"}},
                 {good + repeat(" ", 1 << 21), 3, {"over 1 MiB"}, "1\n"}});
  checkRun("no rooms, no answers", run({built("robot_cleaner")}, "0 0\n"), "");
});

const Group kLineToDelete(
    "a refusal names the one line that is its reason", [](const Problem& problem) {
      const Strings ofLakes{"Q 2 LL # x", "12 LL # x", "3) L.L", "Next: 1 3 L.L", "..L", "XXX"};
      const Strings ofRooms{"Q 1 O", "31 o.* # x", "3) o.*", "Next: 3 1 o.*", "o.*", "***"};
      const std::string good = isLake(problem) ? "1 2\nLL\n" : "2 1\no*\n";
      for (const std::string& reason : isLake(problem) ? ofLakes : ofRooms) {
        const Strings cause{"'" + reason + "'", kNoSize};
        for (const std::string text : {"thanks\n", "Test 1\n", "Case 12: took 5 moves\n"}) {
          checkRefusals(problem, {{repeat(text, 3) + reason + "\n" + text + good, 4, cause}});
          if (isLake(problem)) continue;  // it ignores closing text
          for (const int above : {3, 30}) {
            const std::string closing = repeat(text, above) + reason + "\n" + text;
            checkRefusals(problem, {{good + closing, 3 + above, cause, "1\n"}});
          }
        }
      }
    });

const Group kSizeAboveRows("a damaged size is shown with its row", [](const Problem& problem) {
  const std::string rows =
      isLake(problem) ? "....\n....\n....\nL..L\n" : "....\n....\n....\no..*\n";
  for (const std::string size : {"44", "4x4", "q 4", "4", "4 four", "Input: 4 4", "w=4 h=4"}) {
    const std::string both = "found '....' under '" + size + "' on line 2,";
    checkRefusals(problem, {{"Test 1\n" + size + "\n\n" + rows, 4, {both, kNoSize}}});
  }
});

const Group kBanners("a banner is named, and not the title above it", [](const Problem& problem) {
  const Test sample = namedCase(problem, "sample-1");
  for (const std::string& banner : {repeat("X", 3), repeat(isLake(problem) ? "." : "*", 10)}) {
    const std::string rest = banner + "\n" + sample.input;
    for (const std::string title : {"BOJ 4991", "예제 입력 3", "Test 3"}) {
      const std::string both = "found '" + banner + "' under '" + title + "' on line 1,";
      checkRefusals(problem, {{title + "\n" + rest, 2, {both}}});
      checkRun("without the named line", run({built(problem.name)}, title + "\n" + sample.input),
               sample.expected);
    }
    checkRefusals(problem, {{"Test 3\nInput\n" + rest, 3, {"found '" + banner + "', expected"}}});
  }
});

// If each cell made the reader look again at those before it, these would meet the hang guard.
const Group kLongText("megabytes of skipped cells", [] {
  const std::string ice = repeat("X ", isThorough() ? 4'000'000 : 600'000);
  checkRefusals(lakeProblem(), {{"Input: 2000 2000 " + ice, 1, {"over 1 MiB"}}});
  checkRefusals(roomProblem(), {{"2 1\no*\nNext: 2000 2000 " + ice, 3, {"over 1 MiB"}, "1\n"}});
});

const Group kLateFault("a fault after a grid", [] {
  const std::string longLine = repeat("a", 17 << 20);
  checkShows("a room is answered first", run({ourRooms()}, "2 1\no*\n" + longLine), 1,
             {"1\nstderr: ", "line 3: ", "over 16 MiB"});
  checkRun("a lake is not", run({ourLake()}, "1 2\nLL\n" + longLine), "",
           "swan_lake: line 3: found a line of over 16 MiB\n", 1);
});

const Group kStreams("streams", [](const Problem& problem) {
  const std::string program = built(problem.name);
  const std::string sample = namedCase(problem, "sample-1").input;
  const auto refuses = [&](const std::string& line, const std::string& reason) {
    const Run result = run(shell(line), sample);
    check(line + " gives " + reason, isRefusal(problem, result, reason), transcriptOf(result));
  };
  refuses("yes 2>&- | " + program, "10 title lines");
  refuses("yes '' 2>&- | " + program, "over 1 MiB");
  if (isThorough()) {  // 16 MiB of these come slowly
    refuses(program + " < /dev/zero", "over 16 MiB");
    refuses(program + "_at_judge < /dev/zero", "over 16 MiB");
    refuses("(echo 2 2; yes '. ' | tr -d '\\n') 2>&- | " + program, "over 16 MiB");
    refuses("(echo 2 2; yes . | tr -d '\\n') 2>&- | " + program, "over 16 MiB");
  }
  refuses(program + " < tests", "cannot read: ");
  refuses(program + " >&-", "cannot write: ");
  if (access("/dev/full", W_OK) == 0) refuses(program + " > /dev/full", "cannot write: ");

  const Run help = run({program, "--help"}, "");
  checkShows(program + " --help", help, 0, {"usage: " + problem.name, "Limits: "});
  checkRun(program + " -h", run({program, "-h"}, ""), help.output);
  checkRun(program + " input.txt", run({program, "input.txt"}, sample), "", help.output, 2);
});

}  // namespace
