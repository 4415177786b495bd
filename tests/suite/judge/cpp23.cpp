// C++23 is tried, and a compiler that is too old for it is not the user's fault.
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
             {"compile error, as C++23", "a.cpp:4:"}, {"a.cpp:3:", "too old"});
  const Use lacksHeader{
      "algorithm string",
      "unordered_map<int, int> days;\ndays[0] = 1;\nreturn string().contains('X');"};
  checkShows("a name that only GCC 11 brings along",
             quickJudge()(fileOf("a.cpp", lacksHeader.code())), 1,
             {"compile error, as C++23", "unordered_map"}, {"contains", "too old"});
});

// Whichever compiler is here, its library is replaced by one that declares only this.
Run reportWithLibrary(const std::string& declarations, const Use& use,
                      const std::string& compilers = "") {
  const std::string library = absolute(freshFolder());
  makeFolder(library + "/bits");
  writeFile(library + "/bits/stdc++.h", "namespace std {\n" + declarations + "\n}\n");
  const std::string script = R"(#!/bin/sh
for word; do
  shift
  case $word in */headers) word=/absent ;; esac  # the stand-ins need a real library
  set -- "$@" "$word"
done
exec "$@" -nostdinc++ -nostdinc -isystem )";
  const std::string wrapper = executableOf("wrap", script + shellQuote(library) + "\n");
  const std::string prefix = "CXX=\"" + wrapper + " ${CXX:-g++}\";";
  return quickJudge().under("export " + prefix + compilers)(fileOf("내 풀이.cpp", use.code()));
}

const std::string kAll = "bits/stdc++.h";
const std::string kOldLibrary =
    "namespace ranges::views { int iota(int); }\nnamespace views = ranges::views;";
const std::string kNewLibrary =
    kOldLibrary + "\n#if __cplusplus > 202002L\nvoid println(const char*, int);\n#endif";

const Group kTooOld("a library that is older than GCC 14's", [] {
  if (lacksCpp23()) return;
  const auto checkTooOld = [](const std::string& name, const Use& use) {
    checkShows(use.code(), reportWithLibrary(kOldLibrary, use), 1,
               {"compile error, as C++23", "too old for " + name + ",", "CXX=g++-14"}, {"g++-15"});
  };
  checkTooOld("println", {kAll, R"(println("{}", 0);)"});
  checkTooOld("print", {kAll, R"(print ("{}\n", 0);)"});
  checkTooOld("std::format", {kAll, R"(std::format("{}", 0);)"});
  checkTooOld("views::zip", {kAll, "views::zip(1, 2);"});
  checkTooOld("ranges::contains", {kAll, "std::ranges::contains(1, 2);"});
  checkTooOld("print", {kAll + " print", ""});
  checkShows("a compiler with no C++23 at all",
             reportWithLibrary(kOldLibrary, {kAll, R"(println("{}", 0);)"}, withoutCpp23()), 1,
             {"as C++17", "too old for println"}, {"gnu++"});
});

const Group kNotTooOld("an error that GCC 14 would not mend", [] {
  if (lacksCpp23()) return;
  const auto checkOwnFault = [](const std::string& library, const Use& use) {
    checkShows(use.code(), reportWithLibrary(library, use), 1, {"compile error"},
               {"too old", "g++-14"});
  };
  checkOwnFault(kOldLibrary, {kAll, R"(print("%d", 0);)"});
  checkOwnFault(kOldLibrary, {kAll, "int lake = 0; print(lake); println(lake);"});
  checkOwnFault(kOldLibrary, {kAll, "views::zpi(1, 2); // views::zip"});
  checkOwnFault(kOldLibrary, {kAll, R"(println("{}", typo);)", "void println(const char*, int);"});
  checkOwnFault(kNewLibrary, {kAll, R"(println("{}", typo);)"});
});

}  // namespace
