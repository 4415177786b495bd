// C++23 is tried, with what BOJ's GCC 14 has.
#include "../../lib/solution/forgotten_headers.h"
#include "../../lib/solution/gcc_headers.h"
#include "use.h"

namespace {

std::string withoutCpp23() { return compilersAdding("-std=gnu++2z", "*gnu++2b*"); }

const Group kNewest("C++23", [] {
  const Judge older = quickJudge().under(withoutCpp23());
  checkShows("a compiler that lacks it still shows the user's error",
             older(fileOf("a.cpp", "int main() { typo; }")), 1, {"as C++17", "typo"}, {"gnu++"});
  if (lacksCpp23()) return;
  const std::string code = R"(#include <iostream>
int main() {
  const int day = std::string("LL").contains('X');
  std::cout << day;
})";
  checkShows("is tried", quickJudge()(fileOf("내 풀이.cpp", code)), 0,
             {"as C++23", "not build as C++17", "passed"});
  checkShows("a typo in it", quickJudge()(fileOf("a.cpp", replaceAll(code, "cout", "cuot"))), 1,
             {"compile error, as C++23", "a.cpp:4:"}, {"a.cpp:3:"});
  const Use lacksHeader{
      "algorithm string",
      "unordered_map<int, int> days;\ndays[0] = 1;\nreturn string().contains('X');"};
  checkShows("a name that only GCC 11 brings along",
             quickJudge()(fileOf("a.cpp", lacksHeader.code())), 1,
             {"compile error, as C++23", "unordered_map"}, {"contains"});
});

const Group kReminded("a compile error that GCC 14 may or may not mend", [] {
  const bool isGcc14 =
      numberAfter(run(shell("${CXX:-g++} -dM -E -x c -")).output, "__GNUC__ ") >= 14;
  const Strings reminder{"compile error", "the compiler here is", "with GCC 14"};
  const Use mistake{"stdio.h", R"(println("%d", 0);)", "namespace std {}"};
  const Run onMistake = quickJudge()(fileOf("내 풀이.cpp", mistake.code()));
  checkShows("a mistake is not laid to the compiler", onMistake, 1,
             isGcc14 ? Strings{"compile error"} : reminder, {"too old"});

  const Use newLambda{"cstdio", R"([](this auto&&) { puts("0"); }();)"};
  const Run onLambda = quickJudge()(fileOf("내 풀이.cpp", newLambda.code()));
  const Strings passes{"as C++23", "passed"};
  checkHolds("this auto passes or is reminded", onLambda.output,
             onLambda.exitCode == 0 ? passes : reminder);
});

// Whichever library is here, it is made to have a format from C++20 on.
const Group kFormat("format, which GCC 11 lacks", [] {
  const std::string library = fileOf("library.h", R"(#if __cplusplus > 201703L
namespace std { inline int format(int day) { return day; } }
#endif
)");
  const Judge judge = quickJudge().under(compilersAdding("-include " + library));
  const auto reportWith = [&](const std::string& globals) {
    return judge(fileOf("a.cpp", Use{"cstdio", R"(printf("%d", format(0));)", globals}.code()));
  };
  const std::string reminder = "it needs format, which BOJ has only as C++23";
  checkShows("as C++20", reportWith(""), 0, {"as C++20", "passed", reminder});
  checkShows("the user's own", reportWith("int format(int day) { return day; }"), 0,
             {"as C++17", "passed"}, {reminder});
  if (lacksCpp23()) return;
  checkShows("as C++23", reportWith("static_assert(__cplusplus > 202002L);"), 0,
             {"as C++23", "passed"}, {reminder});
});

// ---- The table, against GCC 14 itself -----------------------------------------------------------

// Those with names that a solution may use.
Strings headersToCompare() {
  Strings headers = split(broughtAlongInGcc14("iostream"));
  for (const std::string& header : commonHeaders()) {
    const bool isOfC = contains(header, ".");
    if (!isOfC && !isAmong(header, headers)) headers.push_back(header);
  }
  return headers;
}

void checkAgainstGcc14(const std::string& header) {
  const Strings listIncludes{"g++-14", "-std=gnu++23", "-M", "-x", "c++", "-"};
  const std::string paths = join(split(run(listIncludes, "#include <" + header + ">").output), " ");
  const auto isBrought = [&](const std::string& other) {
    return contains(paths + " ", "/" + other + " ");
  };
  const Strings inTable = split(broughtAlongInGcc14(header));
  std::string faults;
  for (const std::string& other : inTable) {
    if (!isBrought(other)) faults += "surplus: " + other + "\n";
  }
  const bool hasAllAnyway = header == "bits/stdc++.h";
  for (const std::string& other : hasAllAnyway ? Strings{} : headersToCompare()) {
    const bool isMissing = other != header && isBrought(other) && !isAmong(other, inTable);
    if (isMissing) faults += "missing: " + other + "\n";
  }
  check("<" + header + "> brings what the table says", isBrought(header) && faults.empty(), faults);
}

// Debian 12, where CI runs, has no such package, so NO_SKIPS lets this one go.
const SlowGroup kGcc14("what each header brings along, in g++-14", [] {
  if (run(shell("command -v g++-14")).exitCode != 0)
    return countSkip("the checks that need g++-14");
  for (const std::string& header : headersWithStandIns()) checkAgainstGcc14(header);
  const Use sorts{"iostream vector", "vector<int> days{0}; ranges::sort(days); cout << days[0];"};
  checkShows("it gets no help", quickJudge().under("CXX=g++-14")(fileOf("a.cpp", sorts.code())), 1,
             {"compile error", "sort"}, {"Reminder"});
});

}  // namespace
