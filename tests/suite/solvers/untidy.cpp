// Untidy input: what a judge's build puts up with.
#include "../reading.h"

namespace {

const Group kCutRows("long rows, at a judge", [](const Problem& problem) {
  const Test test = withLongRows(problem);
  checkRun("they are cut", run({built(problem.name + "_at_judge")}, test.input), test.expected);
});

const Group kAtJudge("at a judge", [] {
  for (const std::string lake :
       {"2 2\nLX.\nXL", "2 2\nLXL#\nXL#", "2 2\nLX X\nXL", "2 2\nL X . .\nX L", "2 2\nLX XL",
        "2\n2\nLX\nXL", "2 2\nL\nXL", "3 2\nLX\nXL", "2 2\nLX\nXL\n..\n\x01", "2 3\nLXL\nXXL",
        "1 4\nL#XL", "1 4\nL…XL", "1 4 L■XL", "2\v2\fLX\nXL", "3197\n2 2 LX XL", "2\n2 LX XL",
        "3197\n2\n\n2\nLX XL"}) {
    checkRun("at a judge: " + lake, run({built("swan_lake_at_judge")}, lake), "1\n");
  }
  for (const std::string rooms :
       {"3 1\no.*x\n0 0", "3 1\no.* x\n2", "3 1\no.* 0 0", "3 1\no#*\n0", "3\n1\no.*\n0 5",
        "3 1\no.*\n...\n0 0", "4 1\noo.*\nend", "3 2\no.*\n.\n0 0"}) {
    checkRun("at a judge: " + rooms, run({built("robot_cleaner_at_judge")}, rooms), "2\n");
  }
  const std::string padded = repeat("\n", 1 << 21) + "2 1\no*";
  checkRun("at a judge: 2 MiB of blanks", run({built("robot_cleaner_at_judge")}, padded), "1\n");
});

// Each '_' is such a space, in a size that starts a line or stands in the middle of one.
const Group kLatin1("a no-break space in Latin-1, at a judge", [](const Problem& problem) {
  const std::string before = isLake(problem) ? "" : "2 1\no*";
  const std::string rest = isLake(problem) ? "L\nX\nL\n1 2\nLL\n" : "o.*\n4 1\no..*\n0 0\n";
  const std::string answers = isLake(problem) ? "1\n" : "1\n2\n3\n";
  for (const std::string size : {"\n_3 1\n", "\n3_1\n", "\n3 1_\n", "\n__3__1__\n", " 3_1_"}) {
    const std::string input = replaceAll(before + size + rest, "_", "\xA0");
    checkRun(size, run({built(problem.name + "_at_judge")}, input), answers);
  }
});

std::string sharedPartOf(const std::string& path) {
  const std::string text = readFile(path);
  const std::size_t start = text.find("// ---- Reading text");
  const std::size_t end = text.find("\n// ----", start);
  return text.substr(start, end - start);
}

const Group kReadersAreAlike("the readers are alike", [] {
  const std::string lake = sharedPartOf("swan_lake.cpp");
  check("the shared part holds the reader", contains(lake, "class Reader"));
  checkEqual("both solutions read text alike", sharedPartOf("robot_cleaner.cpp"), lake);
});

// SPOJ has the rooms, and takes 50,000 bytes: the rest is room for CRLF. BOJ takes far more, so the
// lake's cap only keeps its file in proportion.
const Group kFileSize("a solution fits at a judge", [](const Problem& problem) {
  const std::size_t cap = isLake(problem) ? 52000 : 48000;
  check(problem.name + ".cpp is under " + counted(cap, "byte"),
        readFile(problem.name + ".cpp").size() < cap);
});

}  // namespace
