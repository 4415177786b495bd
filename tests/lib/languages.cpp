// The commands and limits are from third-party copies of BOJ's help page.
#include "languages.h"

#include "java_entry.h"

namespace {

Habits nativeHabits(const std::string& dialect) {
  // Garbage in local variables makes one that is never set show in the answer. Older compilers lack
  // that flag. The two macros turn on the checks of libstdc++ and of libc++.
  const std::string sanitize =
      "-Og -g -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS "
      "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
  Habits habits;
  habits.optionalFlags = "-static";  // macOS cannot link so
  habits.optionalFlagsTest = "-x " + dialect + " - -static -lm -o {folder}/program";
  habits.sanitizerFlags = {sanitize + " -ftrivial-auto-var-init=pattern", sanitize};
  habits.silentFileOpeners = {"freopen", "fopen", "ifstream"};
  habits.canBeCapped = true;
  return habits;
}

Habits javaHabits() {
  Habits habits;
  habits.versionFlag = "-version";          // macOS has a java and a javac that only fail
  habits.environment = {"LC_ALL=C.UTF-8"};  // a class's name is a file's name, and may be Korean
  habits.optionalFlags = "--release 15";    // BOJ's newest
  habits.optionalFlagsTest = "--release 15 -version";
  habits.needsUtf8 = true;
  habits.entryOf = javaEntryOf;
  habits.entryRule = "main in a class named Main, no other public class, and no package line";
  habits.largeStackFlag = "-Xss512m";
  habits.smallStackFlag = "-Xss4m";
  habits.silentFileOpeners = {"new FileInputStream(", "new FileReader("};  // inside a try
  return habits;
}

// A first or second line such as "# coding: cp949" is no longer true of a converted text.
std::string withoutCodingLine(const std::string& text) {
  Strings lines = linesOf(text);
  for (std::size_t i = 0; i < 2 && i < lines.size(); ++i) {
    if (startsWith(lines[i], "#") && contains(lines[i], "coding")) lines[i].clear();
  }
  return join(lines, "\n");
}

Habits pythonHabits(const std::string& quickerChoice) {
  Habits habits;
  habits.needsUtf8 = true;
  habits.afterConversion = withoutCodingLine;
  habits.canBeCapped = true;
  habits.quickerChoice = quickerChoice;
  return habits;
}

Habits nodeHabits() {
  Habits habits;
  habits.rootMark = "dev/stdin";  // BOJ runs from "/", so there this path needs no leading slash
  return habits;
}

}  // namespace

const std::vector<Language>& languages() {
  static const std::string native =
      " {source} -o {folder}/program -O2 -Wall -lm -DONLINE_JUDGE -DBOJ -idirafter {support}";
  static const std::vector<Language> table{
      {"C++17",
       "cpp cc cxx c++ C",
       {1, 256},
       {"${CXX:-g++}", "-std=gnu++17 -x c++" + native},
       {"", "{folder}/program"},
       nativeHabits("c++")},
      {"C++20",
       "cpp cc cxx c++ C",
       {1, 256},
       {"${CXX:-g++}", "-std=gnu++2a -x c++" + native},
       {"", "{folder}/program"},
       nativeHabits("c++")},
      {"C99",
       "c",
       {1, 256},
       {"${CC:-gcc}", "-std=gnu99" + native},
       {"", "{folder}/program"},
       nativeHabits("c")},
      {"Java",
       "java",
       {3, 528},
       {"javac", "-encoding UTF-8 -d {folder} {source}"},
       {"java",
        "-Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 "
        "-DBOJ=1 -cp {folder} {entry}"},
       javaHabits()},
      {"PyPy",
       "py",
       {5, 640},
       {"pypy3", "-W ignore -m py_compile {source}"},
       {"pypy3", "-W ignore {source}"},
       pythonHabits("")},
      {"Python",
       "py",
       {5, 544},
       {"python3", "-W ignore -m py_compile {source}"},
       {"python3", "-W ignore {source}"},
       pythonHabits("PyPy (pypy3)")},
      {"Node.js",
       "js",
       {5, 512},
       {},
       {"node", "--stack-size={stack} -r {support}/as_on_linux.cjs {source}"},
       nodeHabits()},
  };
  return table;
}
