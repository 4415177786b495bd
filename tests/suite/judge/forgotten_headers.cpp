// A file that builds here but not with GCC 11 is told which header it lacks, and no other file is.
#include "../../lib/solution/forgotten_headers.h"

#include "use.h"

namespace {

// Whichever library is here, it is made to give these names unasked, as a Mac's does.
void giveHeadersUnasked(const std::string& headers = "cstring climits tuple") {
  const std::string unasked = "-include " + join(split(headers), " -include ");
  const std::string compiler = shellLine(wordsOf("${CXX:-g++}"));
  setenv("CXX", (compiler + " " + unasked).c_str(), 1);
}

std::string forgottenIn(const std::string& code) {
  const Program program(lookUp(fileOf("a.cpp", code)), freshFolder());
  Strings headers;
  for (const ForgottenHeader& forgotten : findForgottenHeaders(program)) {
    headers.push_back(forgotten.header + ":" + forgotten.name);
  }
  return join(headers, " ");
}

void checkForgotten(const std::string& code, const std::string& expected) {
  checkEqual(code, forgottenIn(code), expected);
}

const std::string kClears = "int a; memset(&a, 0, 1);";

const Group kForgotten("a forgotten header is named", [] {
  giveHeadersUnasked();
  checkForgotten(Use{"cstdio", kClears + "a = INT_MAX;"}.code(), "cstring:memset climits:INT_MAX");
  checkForgotten(Use{"iostream queue vector", "queue<tuple<int, int>> q;"}.code(), "tuple:tuple");
  checkForgotten(Use{"iostream", "cin.tie(0); int a; tie(a);"}.code(), "tuple:tie");
  const std::string inComments = "// #include <cstring>\r\n/*\r\n#include <cstring>\r\n*/\r\n";
  checkForgotten(kBom + inComments + Use{"cstdio", kClears}.code(), "cstring:memset");
  checkForgotten(Use{"cstdio", "int a;\n// 방문 배열을 초기화한다.\r\nmemset(&a, 0, 1);"}.code(),
                 "cstring:memset");
  checkForgotten("#import <cstdio>\n" + Use{"", kClears}.code(), "cstring:memset");
});

const Group kRarerNames("a header for a rarer name", [] {
  giveHeadersUnasked("cmath algorithm stack");
  const Use use{"cstdio", "int a[2]{int(sqrt(4))}; reverse(a, a + 2); stack<int> s;"};
  checkForgotten(use.code(), "cmath:sqrt algorithm:reverse stack:stack");
});

const Group kByStandard("a header that only some standards need", [] {
  giveHeadersUnasked("algorithm");
  const std::string sorts = "int a[2]{}; sort(a, a + 2);";
  checkForgotten(Use{"vector", sorts}.code(), "algorithm:sort");
  checkForgotten(Use{"vector", sorts, "static_assert(__cplusplus > 201703L);"}.code(), "");
  if (lacksCpp23()) return;
  giveHeadersUnasked("tuple");
  checkForgotten(Use{"queue", "tuple<int> t;", "static_assert(__cplusplus > 201703L);"}.code(),
                 "tuple:tuple");
  checkForgotten(Use{"queue", "tuple<int> t;", "static_assert(__cplusplus > 202002L);"}.code(), "");
});

// GCC 11 builds each of these.
const Group kNotForgotten("a header that is not needed", [] {
  giveHeadersUnasked();
  const std::vector<Use> uses{
      {"memory.h", kClears},
      {"bits/stdc++.h", kClears},
      {"map", "tuple<int> t;"},
      {"cstdio", "puts(\"memset(a)\"); /* INT_MAX */ // tuple<int> t;"},
      {"cstdio", "return INT_MAX;", "#ifndef INT_MAX\n#define INT_MAX 9\n#endif"},
      {"cstdio", "return pow(2, 3);", "int pow(int a, int b) { return a << b; }"},
      {"cstdio", "Heap h; h.sort();", "struct Heap { void sort() {} };"},
      {"cstdio list", "list<int> l; int sort = 0; l.sort(); return sort;"},
      {"iostream", "cin . tie(0); (&cout)->tie(0);", "typedef tuple<int, int> Unused;"},
      {"iostream", "cin.  // untied\n tie(0); puts(\"//\"); cout.tie(0);"},
      {"cstdio", "int far = 1'000, pow = 2'000;\nreturn pow + far;"},
      {"cstdio", "char quote = '\"'; int pow = 1; puts(\"\");\nreturn pow + quote;"},
      {"cstdio", "#if 0\nit's\n#endif\nint pow = 1;\nreturn pow + 'a';"},
      {"cstdio", "#if 0\n" + kClears + "\n#endif"}};
  for (const Use& use : uses) checkForgotten(use.code(), "");
  checkForgotten("#import <bits/stdc++.h>\n" + Use{"", kClears}.code(), "");
  checkForgotten("//****\n  # include<cstring>\n" + Use{"cstdio", kClears}.code(), "");
});

// ---- The table, against GCC 11 itself -----------------------------------------------------------

// A class must be complete. Any other name must only be declared.
std::string statementWith(const std::string& name) {
  const Strings ofOneType = split("tuple vector stack queue priority_queue deque numeric_limits");
  if (isAmong(name, ofOneType)) return name + "<int> t;";
  if (name == "array") return "array<int, 1> t;";
  if (name == "bitset") return "bitset<1> t;";
  const bool isMacro = std::isupper(name[0]) != 0;
  return isMacro ? "(void)" + name + ";" : "using ::" + name + ";";
}

void checkTableOn(const std::string& header, bool isCpp20) {
  std::string code = "#include <" + header + ">\nnamespace std {}\nusing namespace std;\n";
  Strings lacking;
  for (const NamesInGcc11& row : namesInGcc11()) {
    for (const std::string& name : split(row.names)) {
      code += "#line 1 \"" + name + "\"\n";  // so that an error starts with the name
      code += "void use_" + name + "() { " + statementWith(name) + " }\n";
      if (!row.comeWith({header}, isCpp20)) lacking.push_back(name);
    }
  }
  const std::string standard = isCpp20 ? "-std=gnu++20" : "-std=gnu++17";
  const Run build = run(shell("LC_ALL=C g++-11 -w -fsyntax-only -x c++ - " + standard), code);
  Strings refused;
  for (const std::string& line : linesOf(build.errors)) {
    const std::string name = before(line, ":");
    if (contains(line, ": error: ") && !isAmong(name, refused)) refused.push_back(name);
  }
  checkEqual("<" + header + "> with " + standard, join(lacking, "\n"), join(refused, "\n"));
}

const SlowGroup kTable("each name with each common header, in g++-11", [] {
  if (run(shell("command -v g++-11")).exitCode != 0) return skip("the checks that need g++-11");
  for (const std::string& header : commonHeaders()) {
    checkTableOn(header, false);
    checkTableOn(header, true);
  }
});

}  // namespace
