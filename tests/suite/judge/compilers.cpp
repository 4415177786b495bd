// What BOJ's GCC 11 builds is not blamed, whichever compiler is here.
#include "judging.h"

namespace {

// Each of these programs prints 0.
void checkJudgedAsUsual(const std::string& name, const std::string& file, const std::string& code) {
  checkShows(name, quickJudge()(fileOf(file, code)), 0, {"passed"}, {"does not build"});
}

const Group kGlobalNames("globals with the names of the library", [] {
  checkJudgedAsUsual("visit, in a file that needs C++17", "a.cpp", R"(#include <iostream>
#include <vector>
using namespace std;
int visit[9];
int main() { cout << visit[size(vector{1, 2})]; })");
  if (!kHasOlderLibcxx) {
    checkJudgedAsUsual("map, queue and stack", "a.cpp", R"(#include <iostream>
#include <set>
using namespace std;
int map[9], queue[9], stack[9];
int main() { cout << map[0] + queue[0] + stack[0] + set<int>().size(); })");
  }

  const std::string withAll =
      "#include <bits/stdc++.h>\nusing namespace std;\nint visit;\nint main() { cout << visit; }";
  checkShows("visit, where GCC's C++17 has it too", quickJudge()(fileOf("a.cpp", withAll)), 0,
             {"as C++14", "passed"});

  const std::string older = R"(#include <iostream>
using namespace std;
int data;
int main() { cout << data; })";
  checkShows("a name that C++17 took", quickJudge()(fileOf("a.cpp", older)), 0,
             {"as C++14", "here it does not build as C++17", "passed"}, {"BOJ"});
  checkShows("and a typo beside it", quickJudge()(fileOf("a.cpp", older + "\nint typo = tpyo;")), 1,
             {"compile error, as C++14", "a.cpp:5:"}, {"a.cpp:4:"});
});

const Group kLaxCode("code that only some compilers refuse", [] {
  checkJudgedAsUsual("a narrowing, register and uint64_t", "a.cpp", R"(#include <iostream>
struct Cell { short row, column; };
Cell cellAt(int r, int c) { return {r, c}; }
int main() {
  register uint64_t day = cellAt(0, 1).row;
  std::cout << day;
})");
  if (lacks("C99")) return;
  const std::string old = R"(#include <stdio.h>
int rows[2][2];
first(int* cells) { if (!cells) return; return *cells; }
main() {
  long address = rows;
  printf("%d", abs(first(rows)) + !address);
  END
})";
  checkJudgedAsUsual("old C", "a.c", replaceAll(old, "END", ""));
  checkShows("a typo in it", quickJudge()(fileOf("a.c", replaceAll(old, "END", "pritnf(\"\");"))),
             1, {"compile error, as C99", "pritnf"});
  if (lacksSanitizers()) return;
  const std::string overflow = replaceAll(old, "END", "volatile int big = 1 << 30; big += big;");
  checkShows("the sanitizers build it too", quickJudge()(fileOf("a.c", overflow)), 0,
             {"Warning", "at a.c:7\n"});
});

// With a compiler that refuses every file, and has these macros.
Run errorFrom(const std::string& macros, const std::string& file) {
  const std::string script = "#!/bin/sh\ncase \"$*\" in *-dM*) cat " +
                             shellQuote(fileOf("macros", macros)) + " ;; *) exit 1 ;; esac\n";
  const std::string compiler = shellQuote(executableOf("cc", script));
  return quickJudge().under("CXX=" + compiler + " CC=" + compiler)(fileOf(file, ""));
}

const Group kOtherCompiler("a compile error from another compiler than BOJ's", [] {
  const std::string clang = "#define __GNUC__ 4\n#define __clang__ 1\n#define __clang_major__ 19\n";
  checkShows("Clang", errorFrom(clang, "a.cpp"), 1, {"is Clang 19.", "C++23", "CXX=g++-14"});
  checkShows("Clang, for C", errorFrom(clang, "a.c"), 1, {"is Clang 19.", "CC=gcc-14"}, {"C++23"});
  checkShows("GCC 13", errorFrom("#define __GNUC__ 13\n", "a.cpp"), 1, {"is GCC 13.", "this auto"});
  const auto checkSilent = [](const std::string& version, const std::string& file) {
    checkShows(file + " with GCC " + version, errorFrom("#define __GNUC__ " + version, file), 1,
               {"compile error"}, {"Reminder"});
  };
  checkSilent("14", "a.cpp");
  checkSilent("16", "a.cpp");
  checkSilent("12", "a.c");
});

}  // namespace
