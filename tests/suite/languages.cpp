// Each language is built and run as BOJ does it, and a fault is traced to the user's own line.
#include "../lib/diagnosis.h"
#include "judging.h"

namespace {

// Builds the file and runs it on "7". Returns what the judge would show of it, as the run's output.
Run tried(const std::string& name, const std::string& code) {
  Solution solution(fileOf(name, code), freshFolder());
  makeFolder(solution.workFolder + "/mine");
  solution.build();
  Run result = solution.run("7\n", {60, solution.language->limits.megabytes});
  result.output += solution.describe() + " " + decimal(solution.language->limits.seconds) + " s\n" +
                   warningsOf(solution) + exceptionIn(result.errors, solution);
  return result;
}

bool lacks(const std::string& tool) {
  if (isInstalled(tool)) return false;
  skip("the checks that need " + tool);
  return true;
}

const Group kNative("C and C++", [] {
  checkShows("C++20, and a 9 MB local array",
             tried("a.cpp",
                   "static_assert(__cplusplus > 201703L);\nint main() { volatile char a[9 << 20]; "
                   "a[0] = 0; return a[0]; }"),
             0, {"as C++20", "not build as C++17"});
  if (isThorough())  // the supplied header, by a path that GCC's own does not answer to
    checkShows(
        "bits/stdc++.h",
        tried("a.cpp",
              "#include <mine/../bits/stdc++.h>\nint main() { std::cout << std::gcd(14, 21); }"),
        0, {"7"});
  if (lacks("${CC:-gcc}")) return;
  checkShows("C, and its warnings",
             tried("a.c", "#include <stdio.h>\nint main(void) { int new; printf(\"%d\", new); }"),
             0, {"as C99", "a.c:2:", "uninitialized"});
  if (!isThorough() || !exists("/proc/self/stat")) return;
  checkShows("a stack overflow is named",
             Judge{"swan_lake"}(
                 fileOf("a.c",
                        "#include <stdio.h>\nvoid down(volatile char* up) { char pad[999]; pad[0] "
                        "= *up; down(pad); *up = 1; }\n"
                        "int main(void) { char rows = getchar(); if (rows == '1') down(&rows); }")),
             1, {"runtime error: stack overflow"});
});

const Group kSanitizers("sanitizers", [] {
  if (run(shell("echo 'int main() {}' | ${CXX:-g++} -x c++ - -fsanitize=address,undefined -o " +
                freshFolder() + "/a"),
          "")
          .exitCode != 0)
    return skip("the checks that need the sanitizers' libraries");
  Solution solution(fileOf("a.cpp",
                           "#include <cstdio>\nint dp[1024][10];\nint main() {\n  char row[20];\n  "
                           "int day, stop = 0;\n  std::scanf(\"%s %d\", row, &stop);\n"
                           "  dp[0][stop] = 1;\n  std::printf(\"%d\", (stop & 1) * day);\n}\n"),
                    freshFolder());
  const Sanitizer sanitizer(solution);
  for (const auto& [input, finding] :
       {std::pair{repeat(".", 20), "stack-buffer-overflow\n  at a.cpp:6\n    std::scanf"},
        {". 10", "10 out of bounds"},
        {". 10", "at a.cpp:7"},
        {". 1", "never set"},
        {". 2", ""}}) {
    Run plain;
    plain.output = "0";
    const std::string found = sanitizer.findingOn({"", input, ""}, plain);
    if (input == ". 1" && found.empty())
      skip("unset variables, which need a newer compiler");
    else
      check("the sanitizers on " + input,
            contains(found, finding) && found.empty() == (*finding == '\0'), found);
  }
  if (!isThorough()) return;
  const std::string textbook = readFile("tests/robot_cleaner/textbook.cpp");
  checkShows("right output with undefined behaviour passes, with a warning",
             Judge{}(fileOf("a.cpp", textbook + "int big = 1 << 30, twice = big + big;\n")), 0,
             {"passed all", "undefined behaviour", "integer overflow", "int big ="});
});

const Group kJava("Java", [] {
  if (lacks("javac")) return;
  const Run classless = Judge{"swan_lake", ""}("java Main");
  check("java with no class",
        classless.exitCode == 2 && contains(classless.output, "3 s of CPU time and 528 MB") &&
            contains(classless.errors, "cannot start"),
        classless.output);
  if (!isThorough()) return;  // javac is slow to start
  const std::string code =
      "public class Main {\n  static int down(int n) { return down(n + 1) + 1; }\n  public static "
      "void main(String[] a) {\n"
      "    System.out.print(System.getProperty(\"BOJ\") + \"한\");\n    @;\n  }\n}\n";
  checkShows("Java",
             tried("Swan.java", replaceEach(code, "@", "new java.util.ArrayList<>().get(3)")), 1,
             {"1한", "as Java (java) 3 s", "IndexOutOfBoundsException", "at Swan.java:5\n"});
  checkShows("Java's endless recursion",
             Judge{"swan_lake", ""}(fileOf("Main.java", replaceEach(code, "@", "down(0)"))), 1,
             {"StackOverflowError", "at Main.java:2\n"});
});

const Group kScripts("Python and JavaScript", [] {
  if (!lacks("python3"))
    checkShows("Python",
               tried("a.py", "def down(n):\n    return down(n + 1)\nprint(input())\ndown(0)\n"), 1,
               {"7\n", " 5 s", "stack overflow", "RecursionError", "at a.py:2\n"});
  if (isThorough() && !lacks("python3"))
    checkShows("slow python3", Judge{"swan_lake", "0.01"}("python3 -c 'while 1: pass'"), 1,
               {"544 MB", "TIME_LIMIT=", "PyPy (pypy3) is the usual choice"});
  if (lacks("node")) return;
  const std::string code =
      "console.log(+require('fs').readFileSync('./dev/stdin') + 1);\nconst down = n => n && 1 + "
      "down(n - 1);\ndown(2e5);\nnull.x;\n";
  checkShows("Node", tried("a.js", code), 1, {"8\n", " 5 s", "TypeError", "at a.js:4\n"});
  const Solution command("node " + fileOf("a.js", code), freshFolder());
  check("a node command",
        command.run("7", kGenerous).output == "8\n" && command.language->limits.megabytes == 512);
});

}  // namespace
