// Each situation's whole report is reports/NAME.txt, on the first run and on the second.
#include "acting.h"
#include "spender.h"

namespace {

// ---- Comparing ----------------------------------------------------------------------------------

// "0.123 s" becomes "# s". Limits have no such digits, so they stay.
std::string withoutMeasurements(const std::string& line) {
  std::string masked = line;
  const Strings words = split(line, " ");
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    const std::size_t decimals = contains(words[i], ".") ? after(words[i], ".").size() : 0;
    const bool isTime = decimals == 3 && startsWith(words[i + 1], "s");
    const bool isMemory = decimals == 1 && startsWith(words[i + 1], "MB");
    const bool isMargin = contains(words[i], "×");
    if (isTime || isMemory || isMargin) masked = replaceAll(masked, words[i], "#");
  }
  return masked;
}

// Leaves out what differs from run to run, or from machine to machine.
std::string masked(std::string report, const Judge& judge, const std::string& solution) {
  report = judge.asInBuildFolder(report);
  report = replaceAll(report, pasteable(solution), pasteable(fileNameOf(solution)));
  report = replaceAll(report, folderOf(solution) + "/", "");
  if (!judge.input.empty()) report = replaceAll(report, judge.input, "in.txt");
  report = before(report, "\nReminder: on this system");  // it has no /proc
  std::string text;
  for (std::string line : linesOf(report)) {
    if (contains(line, ": signal ")) line = before(line, " (");
    if (startsWith(line, "Slowest: ")) line = "Slowest: #. Peak" + after(line, ". Peak");
    if (startsWith(line, "Judging") && contains(line, " (")) {
      line = before(line, " (") + " (#)" + after(line, ")");
    }
    text += withoutMeasurements(line) + "\n";
  }
  return text.substr(0, text.find_last_not_of('\n') + 1) + "\n";
}

void checkReport(const std::string& name, const Judge& judge, const std::string& solution) {
  const std::string expected = "tests/suite/judge/reports/" + name + ".txt";
  const std::string actual = built("reports/" + name + ".txt");
  makeFolder(built("reports"));
  for (const char* const which : {"the first ", "the second "}) {
    writeFile(actual, masked(judge.withUsualTime()(solution).output, judge, solution));
    const Run difference = run({"diff", "-u", expected, actual});
    check(which + name, difference.exitCode == 0, difference.output + difference.errors);
  }
}

// ---- The situations -----------------------------------------------------------------------------

const Group kTinyReports("reports: over a limit on a tiny input", [] {
  checkReport("never-ends-on-zero", lakeJudge(), onLakes("[ $answers = 0 ] && too_slow"));
  checkReport("never-ends-out-of-reach", roomJudge(),
              onRooms("case $answers in *-1*) too_slow ;; esac"));
  // It first fails on a larger lake, and is wrong on another tiny one.
  checkReport("never-ends-and-wrong", lakeJudge(), onLakes(R"(
[ $first$second = 1214 -o $first$second = 14 ] && too_slow
[ $first$second = 12 ] && answers=7)"));
  checkReport("never-ends-after-answering", quickJudge(), scriptOf("echo 0; kill -XCPU $$"));
  checkReport("fixed-cost", quickJudge(), scriptOf(spender(0, 0, 300)));
});

// It finishes only rooms of up to 20 cells, and takes the row ** for *x.
const Group kEveryPathReports("reports: a walk along every path", [] {
  const std::string walks = R"(echo "$input" | awk '$1 * $2 > 20 { exit 1 }' || too_slow)";
  checkReport("walks-every-path-and-wrong", roomJudge(), onRooms(walks + R"(
answers=$(echo "$input" | sed 's/^\*\*$/*x/' | )" + ourRooms() + ")"));
});

const Group kEndMarkReports("reports: it does not stop at 0 0", [] {
  const std::string answers = "echo \"$answers\"; ";
  checkReport("end-mark-crash", roomJudge(), onRooms(answers + "kill -ABRT $$"));
  checkReport("end-mark-hang", roomJudge(), onRooms(answers + "too_slow"));
  checkReport("end-mark-answer", roomJudge(), onRooms(answers + "echo 0; exit"));
});

const std::string kSlowWhenLarge = "[ $((first * second)) -gt 50000 ] && too_slow";

const Group kGrowthReports("reports: over a limit as the input grows", [] {
  checkReport("grows", lakeJudge(), onLakes(kSlowWhenLarge));
  checkReport("grows-and-wrong", lakeJudge(),
              onLakes(kSlowWhenLarge + "\n[ $answers = 0 ] && answers=1"));
  checkReport("grows-with-dirt", roomJudge(), onRooms(dirtIs("-gt 9") + " && too_slow"));
});

const Group kSteepReports("reports: time that grows with the days", [] {
  checkReport("grows-with-days", lakeJudge(), onLakes("[ $answers -gt 99 ] && too_slow"));
});

// Each timed lake takes the same time, which is far more than the shell's own.
const Group kLevelReports("reports: level times", [] {
  const std::string onTimed = "[ $first = 1500 ] && " + spending(0.4);
  const std::string onOwn = "\n[ $second = 30 ] && " + spending(1.4);
  checkReport("level-near-miss", onWideLake(), onLakes(onTimed + onOwn));
});

// It passes the heaviest lake like the contest's, but not a smaller one.
const Group kUnevenReports("reports: time that depends on the ice", [] {
  const std::string onTimed = "[ $first = 1500 ] && [ $answers = 15 -o $answers -gt 700 ] && ";
  checkReport("costly-ice", lakeJudge(),
              onLakes(onTimed + spending(0.4) + "\n[ $first = 1100 ] && too_slow"));
});

const Group kShapeReports("reports: over a limit on one input", [] {
  const std::string showsNothing = "\n[ $first$second = 150050 ] && exit";  // the first timed lakes
  checkReport("one-shape", lakeJudge(), onLakes("[ $answers = 1499 ] && too_slow" + showsNothing));
  checkReport("one-small-input", lakeJudge(),
              onLakes("[ $first$second = 1214 ] && too_slow" + showsNothing));
  checkReport("own-input-memory", onWideLake(), scriptOf(spender(0, 0, 300)));
});

const Group kWrongReports("reports: wrong answers", [] {
  const std::string twoFaults = R"(answers=$(echo "$answers" | sed 's/-1/99999/; s/^0$/-1/'))";
  checkReport("wrong-out-of-reach", roomJudge(), onRooms(twoFaults));
  checkReport("wrong-on-no-dirt", roomJudge(),
              onRooms(R"(answers=$(echo "$answers" | sed 's/^0$/-1/'))"));
  checkReport("debug-output", roomJudge(), onRooms(twoFaults + "\necho reading"));
  checkReport("no-output", roomJudge(), onRooms("exit"));
  checkReport("never-reads", lakeJudge(), scriptOf("echo 3"));
});

const Group kFloodReports("reports: floods", [] {
  checkReport("blank-flood", quickJudge(), scriptOf("yes ''"));
  checkReport("blank-flood-after-answering", quickJudge(), scriptOf("echo 0; yes ''"));
});

const Group kCrashReports("reports: crashes", [] {
  checkReport("crash-left-over", roomJudge(),
              onRooms(R"([ $(echo "$answers" | wc -l) -gt 1 ] && exit 3)"));
  checkReport("crash-in-later-room", roomJudge(), onRooms("case $answers in *-1*) exit 3 ;; esac"));
  checkReport("crash-after-answering", quickJudge(), scriptOf("echo 0; exit 3"));
  if (lacks("Python")) return;
  const std::string endless = "#!/usr/bin/env python3\ndef fill():\n    fill()\nfill()\n";
  checkReport("stack-overflow", quickJudge(), executableOf("mine.py", endless));
});

const Group kFileReports("reports: a line that opens a file", [] {
  if (lacks("C99") || lacksSanitizers()) return;
  const std::string code = R"(#include <stdio.h>
volatile int big = 1 << 30;
int useFile(void) { return freopen("input.txt", "r", stdin) != NULL; }
int main(void) {
  STEP;
  return 3;
})";
  checkReport("reads-a-file", quickJudge(),
              fileOf("mine.c", replaceAll(code, "STEP", "useFile(); getchar()")));
  checkReport("never-opens-the-file", quickJudge(),
              fileOf("mine.c", replaceAll(code, "STEP", "big = big + big")));
});

const Group kSecondFault("reports: a stack overflow, and a pointer that was never set", [] {
  if (lacksProc() || lacksSanitizers()) return;
  const std::string source = fileOf("mine.cpp", R"(#include <cstdio>
struct Cell { int* id; };
int dive(int n) { volatile int pad[8] = {n}; return n < 0 ? 0 : dive(n + 1) + pad[0]; }
int main() {
  Cell* volatile c = new Cell[100];
  if (c[50].id == nullptr) { c[50].id = new int(3); dive(0); }
  std::printf("%d\n", *c[50].id);
})");
  checkReport("overflow-and-second-fault", quickJudge(), source);
  checkShows("a second fault does not hide a cap on the stack",
             quickJudge().under("ulimit -s 65520;")(source), 1,
             {"stack overflow", "second fault", "caps the stack"});
});

const Group kForgottenReport("reports: a forgotten header", [] {
  const Judge judge = quickJudge().under(compilersAdding("-include cstring -include climits"));
  checkReport("forgotten-header", judge, fileOf("내 풀이.cpp", R"(#include <cstdio>
int main() {
  int day = INT_MAX;
  memset(&day, 0, sizeof day);
  std::printf("%d", day);
})"));
});

const Group kOtherReports("reports: passes and compile errors", [] {
  checkReport("passed", roomJudge(), onRooms(""));
  checkReport("passed-two-pasted", roomJudge().on("3 1\no.*\n0 0\n답: 2\n\n3 1\nox*\n0 0\n"),
              scriptOf("echo 2"));
  const std::string clang = executableOf("clang++", R"(#!/bin/sh
case "$*" in *-dM*) printf '#define __clang__ 1\n#define __clang_major__ 19\n'; exit ;; esac
echo "mine.cpp:1:1: error: unknown type name 'itn'" >&2
exit 1
)");
  checkReport("compile-error-under-clang", quickJudge().under("CXX=" + shellQuote(clang)),
              fileOf("mine.cpp", "itn main() {}"));
});

}  // namespace
