// The commands and limits are from third-party copies of BOJ's help page.
#include "languages.h"

#include "gcc_headers.h"
#include "java_entry.h"

namespace {

Habits nativeHabits(const std::string& dialect) {
  // Garbage in local variables makes one that is never set show in the answer. Older compilers lack
  // that flag. The two macros turn on the checks of libstdc++ and of libc++.
  const std::string sanitize =
      "-g -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS "
      "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
  Habits habits;
  habits.flagsTest = "-x " + dialect + " - -lm -o {folder}/program";
  habits.optionalFlags = "-static";  // macOS cannot link so
  const std::string checkReads = sanitize + " -isystem {support}/checked_reads";
  habits.sanitizerFlags = {checkReads + " -ftrivial-auto-var-init=pattern", checkReads, sanitize};
  habits.silentFileOpeners = {"freopen", "fopen", "ifstream", ".open("};
  habits.canBeCapped = true;
  return habits;
}

Habits cppHabits() {
  Habits habits = nativeHabits("c++");
  habits.compilerVariable = "CXX";
  const std::string forClang =
      "-Wno-error=c++11-narrowing -Wno-error=register -Wno-error=reserved-user-defined-literal";
  habits.lenientFlags = {forClang};
  habits.writeHeaders = writeHeadersAsAtBoj;
  return habits;
}

// Since Clang 16 and GCC 14, what old C allowed is an error. BOJ's GCC 11 only warns.
Habits cHabits() {
  Habits habits = nativeHabits("c");
  habits.compilerVariable = "CC";
  const std::string forClang =
      "-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion "
      "-Wno-error=incompatible-pointer-types -Wno-error=return-type";
  const std::string forGcc = "-fpermissive";
  habits.lenientFlags = {forClang, forGcc};
  habits.flagsTest += " -Werror";  // an older GCC only warns that it has no use for a flag
  return habits;
}

Habits javaHabits() {
  Habits habits;
  habits.versionFlag = "-version";          // macOS has a java and a javac that only fail
  habits.environment = {"LC_ALL=C.UTF-8"};  // a class's name is a file's name, and may be Korean
  habits.optionalFlags = "--release 15";    // BOJ's newest
  habits.flagsTest = "-version";
  habits.needsUtf8 = true;
  habits.entryOf = javaEntryOf;
  habits.entryRule = "main in a class named Main, no other public class, and no package line";
  habits.largeStackFlag = "-Xss512m";
  habits.smallStackFlag = "-Xss4m";
  habits.silentFileOpeners = {"new FileInputStream(", "new FileReader("};  // inside a try
  habits.slowQueue = {"ArrayList.remove(0)", "use an ArrayDeque", ".remove(0)", "ArrayList"};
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

Habits anyPythonHabits() {
  Habits habits;
  habits.environment = {"LC_ALL=C.UTF-8"};  // or else PyPy trips over a Korean path
  habits.needsUtf8 = true;
  habits.afterConversion = withoutCodingLine;
  habits.canBeCapped = true;
  habits.hasCommentsOfC = false;
  habits.slowQueue = {"list.pop(0)", "use collections.deque", ".pop(0)"};
  return habits;
}

Habits pypyHabits() {
  Habits habits = anyPythonHabits();
  habits.reminderOnPass =
      "it was run with PyPy, so submit it as PyPy3. Python 3 can be several times slower";
  return habits;
}

Habits pythonHabits() {
  Habits habits = anyPythonHabits();
  habits.slowRuntime = {"Python 3 itself: use PyPy, which is pypy3 here and PyPy3 at BOJ"};
  return habits;
}

Habits nodeHabits() {
  Habits habits;
  habits.rootMark = "dev/stdin";  // BOJ runs from "/", so there this path needs no leading slash
  habits.slowQueue = {"Array.shift()", "keep an index to its head", ".shift()"};
  return habits;
}

Command nativeBuild(const std::string& compiler, const std::string& flags) {
  const std::string atBoj = " -O2 -Wall -lm -DONLINE_JUDGE -DBOJ";
  const std::string headers = " -I {support}/without_wait -idirafter {support}";
  return {compiler, flags + " {source} -o {folder}/program" + atBoj + headers};
}

Language cppRow(const std::string& name, const std::string& flags) {
  const Command build = nativeBuild("${CXX:-g++}", flags + " -x c++");
  return {name, "cpp cc cxx c++ C", {1, 256}, build, {"", "{folder}/program"}, cppHabits()};
}

}  // namespace

const std::vector<Language>& languages() {
  // Each library's headers declare more than was asked for, but not the same things. Under
  // `using namespace std`, those of libc++ clash with a global named visit, map, queue or stack.
  static const std::string fewerNames =
      " -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -isystem {support}/without_map";
  // What BOJ's GCC has and others lack can clash too, so C++17 is first tried without it.
  static const std::string asAtBoj =
      fewerNames + " -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -I {headers}";
  static const std::vector<Language> table{
      cppRow("C++17", "-std=gnu++17"),
      cppRow("C++17", "-std=gnu++17" + fewerNames),
      cppRow("C++17", "-std=gnu++17" + asAtBoj),
      cppRow("C++20", "-std=gnu++2a" + asAtBoj),
      cppRow("C++23", "-std=gnu++2b" + asAtBoj),
      cppRow("C++14", "-std=gnu++14" + asAtBoj),
      {"C99",
       "c",
       {1, 256},
       nativeBuild("${CC:-gcc}", "-std=gnu99"),
       {"", "{folder}/program"},
       cHabits()},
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
       pypyHabits()},
      {"Python",
       "py",
       {5, 544},
       {"python3", "-W ignore -m py_compile {source}"},
       {"python3", "-W ignore {source}"},
       pythonHabits()},
      {"Node.js",
       "js",
       {5, 512},
       {},
       {"node", "--stack-size={stack} -r {support}/as_on_linux.cjs {source}"},
       nodeHabits()},
  };
  return table;
}
