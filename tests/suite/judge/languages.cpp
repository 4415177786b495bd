// Each language is built and run as BOJ does it.
#include "../../lib/solution/compiler_output.h"
#include "judging.h"

namespace {

const Group kNative("C and C++", [] {
  const std::string newer = R"(#include <cstdio>
consteval int zero() { return 0; }
int main() {
  volatile char large[9 << 20];
  large[0] = zero();
  std::printf("%d", large[0]);
})";
  checkShows("C++20, and a 9 MB local array", quickJudge()(fileOf("a.cpp", newer)), 0,
             {"as C++20", "not build as C++17", "passed"});
  checkShows("a typo in C++20",
             quickJudge()(fileOf("a.cpp", replaceAll(newer, "printf", "pritnf"))), 1,
             {"compile error, as C++20", "a.cpp:6:", "pritnf"}, {"a.cpp:2:"});
  checkShows("a typo in C++17", quickJudge()(fileOf("a.cpp", "int concept;\nint main() { typo; }")),
             1, {"compile error, as C++17", "a.cpp:2:", "typo"}, {"a.cpp:1:"});
  checkShows("a typo in any standard", quickJudge()(fileOf("a.cpp", "int main() { typo; }")), 1,
             {"compile error, as C++17"});
  const std::string atBoj = "#if ONLINE_JUDGE && BOJ\n#error as BOJ builds it\n#endif\n";
  checkShows("BOJ's macros", quickJudge()(fileOf("a.cpp", atBoj)), 1,
             {"compile error", "as BOJ builds it"});
  if (lacks("C99")) return;
  const std::string warned = R"(#include <stdio.h>
int main(void) {
  int idle, new;
  printf("x%d", new);
})";
  checkShows("C, with its warnings after the verdict", quickJudge()(fileOf("a.c", warned)), 1,
             {"as C99", "wrong answer", "warns", "a.c:4:", "uninitialized", "a.c:3:", "unused"});
  checkShows("C is the last row for its files", quickJudge()(fileOf("a.c", "typo")), 1,
             {"compile error, as C99"});
});

const Group kFurthest("which standard's errors are shown", [] {
  const auto errorsAt = [](const Strings& lines) {
    std::string output;
    for (const std::string& line : lines) output += "a.cpp:" + line + ":1: error: no\n";
    return output;
  };
  const auto shownOf = [&](const std::vector<Strings>& builds) {
    Strings outputs;
    for (const Strings& lines : builds) outputs.push_back(errorsAt(lines));
    return furthestOf(outputs, "a.cpp");
  };
  check("a later one's, if it gets past a line", shownOf({{"2", "9"}, {"9"}}) == 1);
  check("not if it only has fewer on the same lines", shownOf({{"2", "2"}, {"2"}}) == 0);
  check("not if it has more in all", shownOf({{"2", "7"}, {"7", "8", "9"}}) == 0);
  check("unless it gets past every line", shownOf({{"2"}, {"8", "9"}, {"2"}}) == 1);
  check("the last that does so", shownOf({{"2", "9"}, {"9"}, {"2"}, {"2", "9"}}) == 2);
  check("none gets past a build that names no line", shownOf({{}, {"9"}}) == 0);
});

const Group kSignCompare("-Wsign-compare", [] {
  const std::string code = R"(#pragma GCC diagnostic warning "-Wsign-compare"
int main(int count, char**) {
  unsigned idle;
  volatile unsigned size = 0;
  return count < size;
})";
  checkShows("it is left out", quickJudge()(fileOf("a.cpp", code)), 1, {"warns", "unused"},
             {"sign-compare"});
});

const Group kJava("Java", [] {
  if (lacks("Java")) return;
  checkShows("java with no class", lakeJudge().withUsualTime()("java Main"), 2,
             {"3 s of CPU time and 528 MB", "cannot start"});
  if (!isThorough()) return;  // javac is slow to start
  const std::string code = R"(public class Main {
  public static void main(String[] words) {
    System.out.print(System.getProperty("BOJ") + "한");
  }
})";
  checkShows("BOJ's options", quickJudge()(fileOf("Any.java", code)), 1, {"as Java", "got '1한'"},
             {"BOJ needs"});
  if (run({"javac", "--release", "16", "-version"}).exitCode != 0) {
    return skip("Java that is newer than BOJ's, for want of such a javac");
  }
  checkShows("Java 16 is too new",
             quickJudge()(fileOf("Main.java", code + "record Cell(int a) {}")), 1,
             {"compile error", "Main.java:5:", "record"});
});

const Group kPython("Python", [] {
  if (lacks("Python")) return;
  const std::string broken = fileOf("a.py", "print(0)\nif True\n");
  checkShows("a syntax error", quickJudge()(broken), 1,
             {"compile error", broken, "line 2", "SyntaxError"}, {"UTF-8"});
  check("the user's folder stays clean", listFiles(folderOf(broken) + "/*") == Strings{broken});

  const std::string script = executableOf("a.py", "#!/usr/bin/env python3\nprint(0)\n");
  checkShows("a #! line picks the allowances", quickJudge().withUsualTime()(script), 0,
             {"as Python", "5 s of CPU time and 544 MB", "passed"}, {"PyPy"});
  const std::string importer = fileOf("a.py", "import helper\n");
  writeFile(folderOf(importer) + "/helper.py", "print(0)\n");
  checkShows("it may import its neighbours", quickJudge()(importer), 0, {"passed"});
  if (lacks("PyPy")) return;
  checkShows("PyPy comes first", quickJudge()(fileOf("a.py", "print(0)")), 0,
             {"as PyPy", "640 MB", "passed", "submit it as PyPy3"});
  checkShows("a pypy3 command is reminded too", quickJudge()("pypy3 -c 'print(0)'"), 0,
             {"passed", "submit it as PyPy3"});
  checkShows("a failure is not", quickJudge()(fileOf("a.py", "print(1)")), 1, {"wrong answer"},
             {"submit"});
});

const Group kNode("JavaScript", [] {
  if (lacks("Node.js")) return;
  const std::string script = fileOf("a.js", R"(
const down = depth => depth && 1 + down(depth - 1);
const rows = require('fs').readFileSync('./dev/stdin', 'utf8')[0];
console.log(down(2e5) + Number(rows));
)");
  const Run report = quickJudge().within("9")(script);
  checkShows("dev/stdin, and deep recursion", report, 1, {"as Node.js", "512 MB", "got '200001'"});
  const std::string plain =
      fileOf("a.js", "console.log(require('fs').readFileSync('dev/stdin')[0])");
  const Run asCommand = quickJudge()("node " + plain);
  checkShows("a node command", asCommand, 1, {"Node.js's allowances", "512 MB", "got '49'"});
  checkShows("its replay", replayOf(asCommand), 1, {"got '49'"});

  checkShows("an ES module", quickJudge()(fileOf("a.js", "\nimport 'fs';\nconsole.log(0);")), 1,
             {"runtime error", "SyntaxError", "at a.js:2\n"});
  checkShows("an await outside a function", quickJudge()(fileOf("a.js", "console.log(await 0);")),
             1, {"runtime error", "SyntaxError"});

  const std::string inPackage =
      fileOf("a.js", "if (require.main === module) console.log(require('./helper'));");
  writeFile(folderOf(inPackage) + "/helper.js", "module.exports = 7;");
  writeFile(folderOf(inPackage) + "/package.json", R"({"type": "module"})");
  const Run asCommonJs = quickJudge()(inPackage);
  checkShows("under a package.json for modules", asCommonJs, 1, {"wrong answer", "got '7'"});
});

}  // namespace
