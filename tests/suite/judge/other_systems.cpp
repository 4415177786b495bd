// What other systems do differently, going by their documentation, acted out on this one.
#include <cstring>

#include "../../lib/judge/verdict.h"
#include "judging.h"

namespace {

const Group kStubs("tools that differ", [] {
  const std::string stub = "#!/bin/sh\necho Unable to locate a Java Runtime >&2\nexit 1\n";
  const std::string java = executableOf("java", stub);
  const std::string javac = executableOf("javac", stub);
  const Judge withStubs =
      quickJudge().under("PATH=" + folderOf(java) + ":" + folderOf(javac) + ":$PATH");
  checkShows("a stub javac", withStubs(fileOf("Main.java", "")), 2, {"javac", "not installed"});
  checkShows("a stub java", withStubs("java Main"), 2, {"needs java,", "not installed"});

  const std::string compiler = executableOf("c++", R"(#!/bin/sh
case "$*" in *'-x c++'*-static*) exit 1 ;; esac
exec $REAL "$@"
)");
  const Judge withCompiler = quickJudge().under("REAL=${CXX:-g++} CXX=" + shellQuote(compiler));
  const std::string printer = "#include <cstdio>\nint main() { std::puts(\"0\"); }";
  checkShows("C links statically, but C++ does not", withCompiler(fileOf("a.cpp", printer)), 0,
             {"passed"});
  if (!isThorough()) return;
  // GCC's own header does not answer to this path.
  const std::string code = R"(#include <../support/bits/stdc++.h>
int main() { std::cout << std::gcd(1400, 2100); })";
  checkShows("no bits/stdc++.h", quickJudge()(fileOf("a.cpp", code)), 1, {"got '700'"});
});

const Group kAppleHeaders("the headers of macOS", [] {
  // This machine's own header does not answer to this path.
  const std::string allocates = R"(#include <../support/malloc.h>
int main() { return 3 + *static_cast<int*>(calloc(1, sizeof(int))); })";
  checkShows("no malloc.h", quickJudge()(fileOf("a.cpp", allocates)), 1, {"exit code 3"});

  const std::string headers = freshFolder();
  writeFile(headers + "/stdlib.h", "#include_next <stdlib.h>\nextern int wait[9];\n");
  writeFile(headers + "/cells.h", "#include <sys/wait.h>\n");
  const Judge judge = quickJudge().under(compilersAdding("-isystem " + headers));
  const std::string global = "\nint wait = 3;\nint main(void) { return wait; }";
  for (const std::string header : {"<stdlib.h>", "<cells.h>"}) {
    const std::string source = fileOf("a.cpp", "#include " + header + global);
    checkShows("a global named wait, after " + header, judge(source), 1, {"exit code 3"});
  }
  if (lacks("C99")) return;
  checkShows("also in C", judge(fileOf("a.c", "#include <stdlib.h>" + global)), 1, {"exit code 3"});
  const std::string caller = "#include <sys/wait.h>\nint main(void) { return (*wait)(0) + 4; }";
  checkShows("the real wait is still there", judge(fileOf("a.c", caller)), 1, {"exit code 3"});
});

const Group kHangingSanitizer("a sanitizer that hangs before main", [] {
  if (lacksSanitizers()) return;
  const std::string hang = fileOf("hang.h", R"(#include <unistd.h>
__attribute__((constructor)) static void hang(void) { for (;;) pause(); })");
  const Judge judge = quickJudge().under(compilersAdding("-include " + hang, "*-fsanitize*"));
  const std::string right = fileOf("a.cpp", "#include <cstdio>\nint main() { std::puts(\"0\"); }");
  checkShows("right code passes", judge(right), 0, {"passed", "sanitizers were skipped"},
             {"Warning"});
  checkShows("where they work, nothing is said", quickJudge()(right), 0, {"passed"}, {"sanitizer"});
});

const Group kEarlyIconv("an iconv that stops early", [] {
  if (lacks("Python")) return;
  const std::string iconv = executableOf("iconv", "#!/bin/sh\nhead -n 1\n");
  const Judge judge = quickJudge().under("PATH=" + folderOf(iconv) + ":$PATH");
  // These letters of CP949 look like a surrogate, a code past the last one, and half a character.
  const std::string code = "# \xED\xB0\xB0\xA1 \xF4\xB0\xB0\xA1 \xE0\xA1\nprint(0)\n";
  checkShows("the file is whole", judge(fileOf("a.py", code)), 0, {"passed"});
});

const Group kAllExecutable("every file has mode 777", [] {
  const Strings message{"neither executable nor one of .cpp"};
  for (const char* const name : {"notes.txt", "Main.kt", "README"}) {
    checkShows(name, quickJudge()(executableOf(name, "echo 0\n")), 2, message);
  }
  checkShows("Main.class", quickJudge()(executableOf("Main.class", "\xCA\xFE\xBA\xBE")), 2,
             message);
  checkShows("a binary of any name", quickJudge()(executableOf("a.out", readFile(ourLake()))), 0,
             {"passed"});
  checkShows("a shell script", quickJudge()(executableOf("a.sh", "echo 0\n")), 0, {"passed"});
  checkShows("a #! script", quickJudge()(executableOf("a.txt", "#!/bin/sh\necho 0\n")), 0,
             {"passed"});
});

const Group kNodeElsewhere("Node on macOS", [] {
  if (lacks("Node.js")) return;
  const std::string darwin =
      fileOf("darwin.cjs", "Object.defineProperty(process, 'platform', {value: 'darwin'});");
  const std::string option = "NODE_OPTIONS=" + shellQuote("-r \"" + absolute(darwin) + "\"");
  const std::string choosy = fileOf("a.js", "console.log(process.platform === 'linux' ? 0 : 7);");
  checkShows("it is told that it is on Linux", quickJudge().under(option)(choosy), 0, {"passed"});

  const std::string endless = fileOf("a.js", "const down = () => 1 + down();\ndown();");
  checkShows("its stack fits under the cap", quickJudge().under("ulimit -s 65520;")(endless), 1,
             {"stack overflow", "RangeError", "at a.js:1\n"});
});

const SlowGroup kStackCap("a stack overflow, with and without a cap", [] {
  if (lacks("C99") || lacksProc()) return;
  // It goes down slowly enough to be seen.
  const std::string endless = fileOf("a.c", R"(void down(volatile char* above) {
  char frame[999];
  for (int i = 0; i < 999; ++i) ((volatile char*)frame)[i] = *above;
  for (volatile int i = 0; i < 999; ++i) continue;
  down(frame);
  *above = 1;
}
int main(void) { char top = 0; down(&top); })");
  checkShows("as the system has it", quickJudge()(endless), 1, {"runtime error: stack overflow"});
  checkShows("under macOS's cap", quickJudge().under("ulimit -s 65520;")(endless), 1,
             {"runtime error: stack overflow, with 64 MB", "caps the stack"});
});

Run runBlind(const std::string& line, const std::string& canBeCapped) {
  const std::string usageFile = freshFolder() + "/usage";
  const Strings launch{built("blind_launch"), "0.1", "256", "8", canBeCapped, "."};
  Run result = run(shell(shellLine(launch + shell(line)) + " 3> " + usageFile));
  const std::string bytes = readFile(usageFile);
  Usage usage;
  std::memcpy(&usage, bytes.data(), std::min(bytes.size(), sizeof usage));
  static_cast<Usage&>(result) = usage;
  return result;
}

const Group kBlind("a system that cannot watch", [] {
  if (lacksProc()) return;  // macOS has no cap to test either
  const Run capped = runBlind("ulimit -v", "1");
  check("memory is capped", capped.wasMemoryHeld && capped.output == "1048576\n", capped.output);
  check("unless the runtime cannot bear it", !runBlind("true", "0").wasMemoryHeld);

  // A project of its own, whose launcher is the blind one.
  const std::string root = freshFolder();
  run({"mkdir", "-p", root + "/" + built("")});
  run({"cp", built("blind_launch"), root + "/" + built("launch")});
  writeFile(root + "/in", "1 2\nLL\n");
  const auto judgeBlind = [&](const std::string& solution) {
    const Strings judge{absolute(built("judge")), "3197", solution, "", "", "1", ".", "in"};
    return runJob({judge, root}, "", kGenerous);
  };
  checkShows("a pass needs no word of that", judgeBlind("echo 0"), 0, {"passed"}, {"Reminder"});
  checkShows("but a limit does", judgeBlind("kill -XCPU $$"), 1, {"neither watched nor capped"});
  if (!isThorough()) return;
  const Run busy = runBlind("while :; do :; done", "1");
  check("a busy program is stopped, and not as a sleeper", busy.signal == SIGXCPU && !busy.stalled);
});

}  // namespace
