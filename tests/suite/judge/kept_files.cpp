// Solutions as people really keep them, which is not always as they submit them.
#include "../../lib/solution/java_entry.h"
#include "judging.h"

namespace {

const std::string kCp949 = "\xC1\xF6\xB5\xB5\xB8\xA6 \xB9\xE9\xC1\xB6\xB0\xA1";  // 지도를 백조가

const Group kJavaEntries("where Java starts", [] {
  const auto checkEntry = [](const std::string& code, const std::string& expected) {
    const Entry entry =
        javaEntryOf(replaceAll(code, "MAIN", "public static void main(String[] a) {}"));
    const std::string verdict = entry.isAsBojNeeds ? "" : " reminded";
    checkEqual(code, entry.fileName + " " + entry.name + verdict, expected);
  };
  checkEntry("public class Main { MAIN }", "Main.java Main");
  checkEntry("class Cell {} class Main { MAIN }", "Main.java Main");
  checkEntry("class Test { MAIN } class Main { MAIN }", "Main.java Main");
  checkEntry("package a . b;\npublic final class Main { MAIN }", "Main.java a.b.Main reminded");
  checkEntry("public class 백조 { static class Cell {} MAIN }", "백조.java 백조 reminded");
  checkEntry("public class Swan {} class Main { MAIN }", "Swan.java Main reminded");
  checkEntry("class Outer { public static class Inner { MAIN } }",
             "Main.java Outer$Inner reminded");
  checkEntry("// package old;\n/* public class Old { */ class Main { MAIN }", "Main.java Main");
  checkEntry(R"(class Swan { char a = '}', b = '"'; String c = "\"}"; MAIN })",
             "Main.java Swan reminded");
  checkEntry("} /* \"", "Main.java Main");
});

const SlowGroup kKeptJava("Java as it is kept", [] {
  if (lacks("Java")) return;
  const std::string code = readFile("tests/suite/judge/programs/Lake.java");
  const std::string korean = replaceAll(code, "class Lake", "class 백조의호수");
  const Run report = lakeJudge().under("LC_ALL=C")(fileOf("백조의호수.java", korean));
  checkShows("a package, and a Korean class", report, 0,
             {"passed all", "Reminder", "boj.gold.백조의호수", "Main", "package"});
  check("one reminder", !contains(after(report.output, "BOJ needs"), "BOJ needs"));

  const std::string wrong = replaceAll(code, "println(day)", "println(day + 7)");
  const Run encoded = quickJudge()(fileOf("A.JAVA", kBom + "// " + kCp949 + "\n" + wrong));
  checkShows("a BOM and CP949", encoded, 1, {"wrong answer", "got '7'"});
});

const Group kKeptScripts("encodings and extensions", [] {
  const std::string printer = "#include <cstdio>\nint main() { std::puts(\"0\"); }";
  checkShows("A.CPP", quickJudge()(fileOf("A.CPP", kBom + "// " + kCp949 + "\n" + printer)), 0,
             {"as C++17", "passed"});
  if (lacks("Python")) return;
  const std::string code = "답 = 0\nprint(답)\n";
  const std::string comment = "# " + kCp949 + "\n";
  for (const std::string& head : {kBom, comment, "# coding: cp949\n" + comment}) {
    checkShows("A.PY after " + harmless(head), quickJudge()(fileOf("A.PY", head + code)), 0,
               {"passed"});
  }
  checkShows("a name in CP949", quickJudge()(fileOf("a.py", "\xB4\xE4 = 0\n")), 1,
             {"compile error", "save the file as UTF-8"});
  const std::string script = executableOf("a.py", "#!/usr/bin/env python3\n" + comment + code);
  checkShows("CP949 in a #! script", quickJudge()(script), 0, {"passed"});
  const Run report = quickJudge()(fileOf("a.py", comment + "print(7)\n1 / 0\n"));
  checkShows("its lines keep their numbers", report, 1, {"ZeroDivisionError", "at a.py:3\n"});
});

// The file that it opens exists in the folder that the judge is called from.
void checkFileReader(const std::string& name, const std::string& code, int line) {
  const Run report = lakeJudge()(fileOf(name, code));
  const std::string place = "at " + name + ":" + std::to_string(line) + "\n";
  checkShows(name + " reads a file", report, 1, {place, "README.md", "input comes on stdin"},
             {"sanitizer", "The swans meet", "shrunk"});
}

const Group kFileReaders("programs that read a file", [] {
  const std::string native = R"(#include <cstdio>
int main() {
  // std::freopen("README.md", "r", stdin);
  /*
  std::freopen("README.md", "r", stdin); */
#ifdef LOCAL
  std::freopen("local.txt", "r", stdin);
#endif
  if (std::freopen("README.md", "r", stdin) != nullptr) return 0;
  return *static_cast<volatile int*>(nullptr);
})";
  checkFileReader("a.cpp", native, 9);
  const std::string reader = R"(#include <fstream>
int main() {
  std::ifstream file;
  file.open("../data\\README.md");
  file.get();
  return 3;
})";
  checkFileReader("a.cpp", reader, 4);
  const std::string elsewhere = R"(#include <cstdio>
int main() {
  std::freopen("/absent/README.md", "r", stdin);
  END
})";
  checkFileReader("a.cpp", replaceAll(elsewhere, "END", ""), 3);
  checkShows("after a crash, a file that cannot be tried is not blamed",
             quickJudge()(fileOf("a.cpp", replaceAll(elsewhere, "END", "return 3;"))), 1,
             {"read nothing from stdin"}, {"opens a file"});
  const Judge judge = quickJudge();
  const std::string farUp = replaceAll(elsewhere, "/absent/", "../../../../../");
  checkShows("a file far above", judge(fileOf("a.cpp", replaceAll(farUp, "END", ""))), 1,
             {"opens a file"});
  checkHolds("is not made outside the run's folder", run({"ls", judge.folder}).output,
             {"solutions"}, {"README.md"});
  const std::string guarded = R"(#include <cstdio>
int main() {
  std::FILE* file = std::fopen("input.txt", "r");
  std::printf("%d", std::fgetc(file ? file : stdin));
})";
  checkShows("a line that does no harm is not blamed", quickJudge()(fileOf("a.cpp", guarded)), 1,
             {"wrong answer", "got '49'"}, {"opens a file"});
  if (isThorough() && !lacks("Java")) {
    const std::string java = R"(public class Main {
  public static void main(String[] words) throws Exception {
    System.setIn(new java.io.FileInputStream("README.md"));
  }
})";
    checkFileReader("Main.java", java, 3);
  }
  if (!lacks("Node.js")) {
    checkFileReader("a.js", "\nrequire('fs').readFileSync('./README.md');", 2);
    const std::string early = "typo();\nconst path = 0;\nrequire('fs').readFileSync(path);";
    checkShows("a line that it never came to is not blamed", quickJudge()(fileOf("a.js", early)), 1,
               {"ReferenceError", "at a.js:1\n"}, {"stdin"});
  }
  if (lacks("Python")) return;
  checkFileReader("a.py", "import sys\n# open('old.txt')\nsys.stdin = open('README.md')\n", 3);
});

}  // namespace
