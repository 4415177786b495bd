// A fault is traced to the user's own line.
#include "../../lib/judge/sanitizer.h"
#include "judging.h"

namespace {

const Group kScriptTraces("traces of scripts", [] {
  if (!lacks("Python")) {
    const std::string deep = "def down():\n    return down()\ndown()\n";
    checkShows("Python", quickJudge()(fileOf("a.py", deep)), 1,
               {"runtime error", "stack overflow", "RecursionError", "at a.py:2\n", "Input:"});
    const std::string inLibrary = "import queue\nqueue.Queue().get(timeout=-1)\n";
    checkShows("e.py is not queue.py", quickJudge()(fileOf("e.py", inLibrary)), 1,
               {"ValueError", "at e.py:2\n"});
    checkShows("a command's own frame", quickJudge()("python3 " + fileOf("e.py", inLibrary)), 1,
               {"ValueError", "/e.py\", line 2"});
  }
  if (lacks("Node.js")) return;
  checkShows("Node", quickJudge()(fileOf("a.js", "\nnull.x;\n")), 1,
             {"TypeError", "at a.js:2\n    null.x;"});
  checkShows("Node's syntax error", quickJudge()(fileOf("a.js", "\n\nlet let;\n")), 1,
             {"runtime error", "SyntaxError", "at a.js:3\n"});
});

const Group kNoTrace("stderr that is no trace", [] {
  checkShows("a line of colons", quickJudge()("echo :::: >&2; echo 9"), 1,
             {"wrong answer", "End of stderr:\n  ::::"});
});

const SlowGroup kJavaTraces("traces of Java", [] {
  if (lacks("Java")) return;
  const std::string code = R"(public class Main {
  static int down(int depth) { return down(depth + 1) + 1; }
  public static void main(String[] words) {
    STEP;
  }
})";
  const auto taking = [&](const std::string& step) {
    return fileOf("Swan.java", replaceAll(code, "STEP", step));
  };
  checkShows("an exception", quickJudge()(taking("new java.util.ArrayList<>().get(3)")), 1,
             {"IndexOutOfBoundsException", "at Swan.java:4\n"});
  checkShows("endless recursion", quickJudge()(taking("down(0)")), 1,
             {"StackOverflowError", "at Swan.java:2\n"});
});

bool lacksGarbageInLocals() {
  const std::string probe = "${CXX:-g++} -ftrivial-auto-var-init=pattern -fsyntax-only -x c++ -";
  const bool isLacking = run(shell(probe)).exitCode != 0;
  if (isLacking) skip("unset variables, which need a newer compiler");
  return isLacking;
}

const Group kSanitizers("sanitizers", [] {
  if (lacksSanitizers()) return;
  const std::string source = fileOf("a.cpp", R"(#include <cstdio>
int dp[1024][10];
int main() {
  char row[20];
  int day, stop = 0;
  std::scanf("%s %d", row, &stop);
  dp[0][stop] = 1;
#ifdef _LIBCPP_HARDENING_MODE
  if (stop == 3) stop = 1 / dp[1][0];
#endif
  std::printf("%d", (stop & 1) * day);
})");
  const Program program(lookUp(source), freshFolder());
  const Sanitizer sanitizer(program);
  const auto findingOn = [&](const std::string& input) {
    Run plain;
    plain.output = "0";
    return sanitizer.findingOn(input, plain, kGenerous);
  };
  const auto checkReport = [&](const std::string& input, const std::string& what, int line) {
    const Clue clue = findingOn(input).report.value_or(Clue{"nothing"});
    checkHolds(what, clue.what + " at " + std::to_string(clue.line) + ".",
               {what, " at " + std::to_string(line) + "."});
  };
  checkReport(repeat(".", 20), "stack-buffer-overflow", 6);
  checkReport(". 10", "10 out of bounds", 7);
  checkReport(". 3", "division by zero", 9);  // so libc++ is asked for its checks
  check("a sound run has no finding", findingOn(". 2").isEmpty());

  if (lacksGarbageInLocals()) return;
  check("an unset variable shows", findingOn(". 1").printsSomethingElse);
});

const Group kCrashLines("a crash names its line", [] {
  if (lacksSanitizers()) return;
  const std::string source = fileOf("a.cpp", R"(#include <cstdio>
#include <queue>
#include <vector>
int main() {
  const int fault = std::getchar();
  std::vector<int> cells(3);
  int* volatile first = cells.data();
  if (fault == 'w') return first[fault << 24];
  if (fault == 'f') return cells.resize(9999), *first;
  if (fault == 'e') return std::queue<int>().front();
  if (fault == 'i') return cells[fault];
  return cells.at(fault);
})");
  const Program program(lookUp(source), freshFolder());
  const Sanitizer sanitizer(program);
  const auto checkFault = [&](const std::string& input, const Strings& anyOfWords, int line) {
    const Clue clue = sanitizer.findingOn(input, {}, kGenerous).report.value_or(Clue{"nothing"});
    const bool isRight = containsAny(clue.what, anyOfWords) && clue.line == line;
    check(anyOfWords[0], isRight, clue.what + " at " + std::to_string(clue.line) + "\n");
  };
  checkFault("w", {"SEGV", "BUS", "unknown-crash"}, 8);
  checkFault("f", {"heap-use-after-free"}, 9);
  checkFault("e", {"empty"}, 10);
  checkFault("i", {"index out of bounds", "size()"}, 11);
  checkFault("a", {"out_of_range", "range_check"}, 12);
});

const Group kUnsetPointer("a pointer that was never set", [] {
  if (lacksSanitizers()) return;
  const auto reportOnRead = [](const std::string& pointer) {
    const std::string code =
        "struct Cell { int* id; };\nint main() {\n  Cell* volatile c = new Cell[9];\n";
    return quickJudge()(fileOf("a.cpp", code + "  return *" + pointer + ";\n}"));
  };
  checkShows("is named as such", reportOnRead("(c[5].id + 2)"), 1,
             {"A sanitizer build finds:", "at a.cpp:4\n", "never set"}, {"second", "recursion"});
  checkShows("but no other is", reportOnRead("(c[5].id = (int*)65)"), 1, {"misaligned"},
             {"never set"});

  if (lacksGarbageInLocals()) return;
  const std::string local = "int main() {\n  int* volatile id;\n  return *id;\n}";
  checkHolds("a local one is too", quickJudge()(fileOf("a.cpp", local)).output,
             {"at a.cpp:3\n", "A pointer there was never set"});
});

const Group kLostLine("a line that the optimiser has lost", [] {
  if (lacksSanitizers()) return;
  const Judge judge = quickJudge().under(compilersAdding("-g0", "*-Og*"));
  const std::string wild = fileOf("a.cpp", "int main() {\n  return *(volatile int*)64;\n}");
  checkShows("the unoptimised build finds it", judge(wild), 1, {"SEGV", "at a.cpp:2\n"});
});

const Group kRightRecursion("a right program that recurses", [] {
  if (lacks("C99") || lacksSanitizers()) return;
  // Only the sanitizers' build is short of stack, as it would be with their larger frames.
  const std::string source = fileOf("a.c", R"(#include <stdio.h>
void down(volatile int* above, int levels) {
  volatile int here = *above;
  if (levels > 0) down(&here, levels - 1);
  *above = here;
}
int main(void) {
  int day = 0, levels = 1000;
#ifdef _GLIBCXX_ASSERTIONS
  levels = 100000000;
#endif
  down(&day, levels);
  printf("%d", day);
})");
  checkShows("gets no warning", quickJudge().with(&Judge::megabytes, "32")(source), 0, {"passed"},
             {"Warning", "stack"});
});

const Group kWildPointer("a wild pointer under a capped stack", [] {
  if (lacksSanitizers()) return;
  const std::string wild = fileOf("a.cpp", "int main() {\n  return *(volatile int*)64;\n}");
  const Judge capped = quickJudge().under("ulimit -s 32000;");
  checkShows("recursion is not suggested", capped(wild), 1, {"at a.cpp:2\n"}, {"recursion"});
  const std::string opener = fileOf("a.cpp", R"(#include <cstdio>
int main() { return std::fgetc(std::fopen("input.txt", "r")); })");
  checkShows("nor beside a missing file", capped(opener), 1, {"opens a file"}, {"recursion"});
  checkShows("unless no cause was found", capped("kill -SEGV $$"), 1, {"caps the stack"});
});

const Group kUndefinedBehaviour("undefined behaviour in a report", [] {
  if (lacks("C99") || lacksSanitizers()) return;
  const std::string overflow = R"(#include <stdio.h>
volatile int big = 1 << 30;
int main(void) {
  big = big + big;
  END
})";
  const auto endingIn = [&](const std::string& end) {
    return fileOf("a.c", replaceAll(overflow, "END", end));
  };
  checkShows("right output passes, with a warning", quickJudge()(endingIn("puts(\"0\");")), 0,
             {"passed", "Warning", "integer overflow", "at a.c:4\n"});
  checkShows("a hang", quickJudge().within("0.1")(endingIn("while (big < 0) continue;")), 1,
             {"time limit", "integer overflow", "at a.c:4\n", "Input:"});
});

}  // namespace
