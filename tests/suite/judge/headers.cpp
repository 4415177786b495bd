// A name that one of GCC 11's headers brings along may be used, whichever library is here.
#include "../../lib/solution/compiler_output.h"
#include "../../lib/solution/program.h"
#include "use.h"

namespace {

// The language, or else the compiler's errors.
std::string buildsAs(const Use& use) try {
  return Program(lookUp(fileOf("a.cpp", use.code())), freshFolder()).language().name;
} catch (const CompileError& error) {
  return error.what();
}

// GCC 11 builds each of these as that language.
void checkUses(const std::string& language, const std::vector<Use>& uses) {
  for (const Use& use : uses) checkEqual(use.code(), buildsAs(use), language);
}

const std::string kOfAlgorithm =
    "tuple<int> t; array<int, 1> a; vector<int> v; unordered_map<int, int> m; function<void()> f;";
const std::string kOfUtility = "int n = 0; exchange(n, 1); as_const(n);";
const std::string kOfArray = "array<int, 1> a; " + kOfUtility;
const std::string kOfBasics = "int a[2]; fill(a, a + 2, max(1, __lg(2)));";

const Group kGcc12("names that g++ 12 lacks", [] {
  checkUses("C++17", {{"algorithm", kOfAlgorithm + kOfUtility},
                      {"functional", kOfUtility},
                      {"array", kOfUtility},
                      {"tuple", kOfArray + "min(1, 2); begin(a);"},
                      {"map", kOfArray},
                      {"unordered_map", kOfArray},
                      {"string", "clock();"}});
});

const SlowGroup kRareHeaders("names that rarer headers lack", [] {
  checkUses("C++17", {{"unordered_set", kOfArray},
                      {"memory", kOfArray + "uint64_t u;"},
                      {"iomanip", kOfArray + "tuple<int> t; unique_ptr<int> p; stringstream s;"},
                      {"valarray", kOfAlgorithm},
                      {"regex", kOfAlgorithm + R"(strlen(""); map<int, int> o; stringstream s;)"},
                      {"optional", kOfUtility},
                      {"variant", kOfUtility},
                      {"bitset", "uint64_t u = clock();"},
                      {"random", "clock();"},
                      {"stdexcept", "uint64_t u = clock(); string s;"},
                      {"iterator", "uint64_t u = EOF; string s; locale l;"},
                      {"string_view", "uint64_t u;"},
                      {"sstream", "uint64_t u;"},
                      {"cmath", kOfBasics},
                      {"cstdio", "ptrdiff_t d;"},
                      {"stdlib.h", "std::abs(1LL);"}});
});

const Group kLibcxx("names that libc++ lacks", [] {
  const std::string rare = "regex* r; valarray<int> v; any a; read(0, nullptr, 0);";
  const std::string extensions = "__gcd(4, __lg(9));";
  checkUses("C++17", {{"algorithm", "int a[2]; random_shuffle(a, a + 2);" + extensions},
                      {"queue", kOfBasics + "size(a);"},
                      {"bits/stdc++.h", rare + extensions}});
});

// A library whose headers have next to nothing acts out the newest GCC.
const Group kNewestGcc("names that the newest GCC lacks", [] {
  checkUses("C++17", {{"functional", "int a[2]; sort(a, a + abs(2));"}});
  const std::string library = freshFolder();
  makeFolder(library + "/bits");
  writeFile(library + "/bits/stdc++.h", "namespace std {}\n");
  writeFile(library + "/iostream", "namespace std {}\n");
  setenv("CPLUS_INCLUDE_PATH", absolute(library).c_str(), 1);
  checkUses("C++17", {{"bits/stdc++.h", "assert(true);"}, {"iostream", "uint64_t u;"}});
  checkUses("C++14", {{"iostream", "uint64_t u = data;", "int data;"}});
});

const Group kBesideGlobals("such names beside a global", [] {
  const std::string usual = "algorithm iostream queue";
  checkUses("C++17", {{usual, kOfAlgorithm + "map = 1;", "int map;"},
                      {usual, "visit = map;", "int visit, map;"}});
  if (!kHasOlderLibcxx) {
    const std::string clashing = "visit[0] = map[0] + stack[0];";
    checkUses("C++17", {{usual, kOfAlgorithm + clashing, "int visit[1], map[1], stack[1];"},
                        {usual, "visit = y1;", "int visit, y1;"}});
  }
  checkUses("C++20", {{"algorithm", "array<int, 1> a{}; ranges::sort(a); vector<int> v;"}});
  checkUses("C++14", {{"algorithm map", "array<int, 1> a{function};", "int function;"}});
});

// Each is as GCC 14 has it.
const Group kAsCpp23("names that are brought along as C++23", [] {
  if (lacksCpp23()) return;
  const std::string onlyCpp23 = "static_assert(__cplusplus > 202002L);";
  checkUses("C++23",
            {{"queue", "tuple<int> t;" + kOfBasics, onlyCpp23},
             {"bits/stdc++.h", "regex* r; valarray<int> v; any a; read(0, nullptr, 0);", onlyCpp23},
             {"iostream", "array<int, 1> a; sort(&a[0], &a[0]); optional<int> o;", onlyCpp23},
             {"algorithm", "int a = abs(1);", onlyCpp23}});
  for (const std::string& header : split("deque set stack string vector")) {
    checkUses("C++23", {{header, "tuple<int> t;", onlyCpp23}});
  }
  checkHolds("but not those of GCC 11",
             buildsAs({"algorithm", "unordered_map<int, int> m;", onlyCpp23}), {"error"});
  if (isClang("${CXX:-g++}")) return;  // libc++ has all of <algorithm> nearly everywhere
  checkHolds("nor ranges::sort", buildsAs({"iostream vector", "vector<int> v; ranges::sort(v);"}),
             {"error"});
});

const Group kSetAndMap("<set>, and then a map of either kind", [] {
  const std::string ofBoth = "set<int> s; std::map<int, int> m{{1, 2}}; visit = m.at(1);";
  checkUses("C++17", {{"iostream set map", ofBoth, "int visit;"},
                      {"iostream map set map", ofBoth, "int visit;"},
                      {"iostream set map set", ofBoth, "int visit;"},
                      {"iostream set", "set<int> s; visit = map;", "int visit, map;"}});
});

// Only libc++ needs them, so here the file asks for the stand-ins itself.
const Group kPrivateNames("a stand-in's private name", [] {
  const std::string support = absolute("tests/lib/solution/support");
  const std::string code = "#define _LIBCPP_SET\n#include <" + support + "/without_map/map>\n" +
                           "int main() { std::map<int, int> m; m.push(1); std::map<int> n; }";
  const Use ofLibcxx{"set map", "map<int, int> m; visit = 1; visit = 2; visit = 3;\nmap<int> n;",
                     "int visit;"};
  for (const std::string& text : {code, ofLibcxx.code()}) {
    checkShows("is not in a compile error", quickJudge()(fileOf("a.cpp", text)), 1,
               {"compile error", "map"}, {"declares_it", "#define map", "#include_next"});
  }
  checkEqual("nor are the others", withUsersNames("wait_as_macos_declares_it(gcd_as_in_gcc)"),
             "wait(__gcd)");
});

const Group kNoGutter("source lines with no gutter, as from Clang 14", [] {
  const std::string output = R"(a.cpp:1:3: warning: unused
z == 3;
~~^~~~
a.cpp:2:1: error: too few
map<int> n;
^
/support/without_map/map:3:13: note: expanded from macro 'map'
#define map map_as_set_declares_it
            ^
1 error generated.)";
  checkEqual("go with their message", withoutWarnings(withUsersNames(withQuotesIndented(output))),
             "a.cpp:2:1: error: too few\n map<int> n;\n ^\n1 error generated.");
  const std::string clang = executableOf(
      "clang++", "#!/bin/sh\ncat " + shellQuote(fileOf("errors", output)) + "\nexit 1\n");
  checkShows("also in a report",
             quickJudge().under("CXX=" + shellQuote(clang))(fileOf("a.cpp", "")), 1,
             {"too few", "map<int> n;"}, {"z == 3", "#define"});
});

const Group kStillErrors("names that GCC 11 lacks too", [] {
  const Use typo{"algorithm", "tuple<int> t;\ntpyo();"};
  checkShows("only the typo is shown", quickJudge()(fileOf("a.cpp", typo.code())), 1,
             {"compile error, as C++17", "tpyo"}, {"tuple"});
  if (isClang("${CXX:-g++}")) return;  // libc++ has far more
  const std::vector<Use> uses{{"algorithm iostream vector", "queue<int> q;"},
                              {"tuple", "int a[1]; sort(a, a + 1);"},
                              {"algorithm iostream", "int a; memset(&a, 0, 1);"}};
  for (const Use& use : uses) checkHolds(use.code(), buildsAs(use), {"error", "not declared"});
});

const Group kWholeJudge("a tuple from <algorithm> is judged", [] {
  const Use use{"algorithm iostream queue",
                "queue<tuple<int, int>> cells;\n"
                "cells.push(make_tuple(__gcd(12, 18), __lg(65)));\n"
                "cout << get<0>(cells.front()) - get<1>(cells.front());"};
  checkShows("as usual", quickJudge()(fileOf("내 풀이.cpp", use.code())), 0, {"as C++17", "passed"},
             {"does not build", "warn"});
});

}  // namespace
