// The sanitizers see a stream write past an array's end, and a sound read is as it was.
#include "../../lib/judge/sanitizer.h"
#include "judging.h"

namespace {

const Group kStreamOverflows("a row with no room for its NUL", [] {
  if (lacksSanitizers()) return;
  const std::string source = fileOf("내 풀이.cpp", R"(#include <iostream>
char rows[2][20];
int main() {
  const int call = std::cin.get();
  if (call == '>') std::cin >> rows[1];
  if (call == 'l') std::cin.getline(rows[1], 21);
  if (call == 'g') std::cin.get(rows[1], 21);
  if (call == 'r') std::cin.read(rows[1], 21);
})");
  const Program program(lookUp(source), freshFolder());
  const Sanitizer sanitizer(program);
  int line = 5;
  for (const std::string call : {">", "l", "g", "r"}) {
    const auto findingOn = [&](int cells) {
      return sanitizer.findingOn(call + repeat(".", cells) + "\n", {}, kGenerous);
    };
    const Clue clue = findingOn(20).report.value_or(Clue{"nothing"});
    checkEqual(call + " on 20 cells", clue.what + " at " + std::to_string(clue.line),
               "global-buffer-overflow at " + std::to_string(line));
    check(call + " on 19 cells", findingOn(19).isEmpty());
    ++line;
  }
});

const Group kOverflowReports("such a row in a report", [] {
  if (lacksSanitizers()) return;
  const std::string code = R"(#include <iostream>
char room[20][20];
int main() {
  int width, height;
  std::cin >> width >> height;
  for (int row = 0; row < height; ++row) std::cin >> room[row];
  std::cout << 0;
})";
  const Judge judge =
      roomJudge().on("20 20\no" + repeat(".", 19) + repeat("\n" + repeat(".", 20), 19));
  checkShows("after a pass", judge(fileOf("a.cpp", code)), 0,
             {"Warning", "global-buffer-overflow", "at a.cpp:6\n"});

  const std::string hangs = R"(#include <csignal>
#include <iostream>
char lake[1][30];
int main() {
  int rows, columns;
  std::cin >> rows >> columns;
  if (columns == 30) std::cin >> lake[0];
  std::raise(SIGXCPU);
})";
  checkShows("after a time limit, it leads the causes", onWideLake()(fileOf("a.cpp", hangs)), 1,
             {"time limit", "at a.cpp:7\n", kLeads + "the fault that the sanitizer build finds"});

  const std::string differs = R"(#include <cstdio>
int main() {
#ifdef _GLIBCXX_ASSERTIONS
  std::puts("7");
#endif
  std::puts("0");
})";
  checkShows("another output shows no one cause", quickJudge()(fileOf("a.cpp", differs)), 0,
             {"prints something else", "never set", "past an array's end"});
});

// It reads every short text in every way, and prints all that a program could see of that. Its
// macros would break a stand-in that had such names.
constexpr const char* kEveryRead = R"(#define line 1
#define letter 1
#include <cstdio>
#include <sstream>
STANDARD
void show(std::istream& in, const char* row) {
  std::printf("%s|%d|%d|", row, int(in.rdstate()), int(in.gcount()));
}
int main() {
  for (int code = 0; code < 5 * 5 * 5 * 5; ++code) {
    std::string text;
    for (int rest = code; rest > 0; rest /= 5) text += "x. \n\xFF"[rest % 5];
    for (int room = 0; room <= 5; ++room) {
      char row[9] = "unset";
      std::istringstream lines(text), fields(text), words(text);
      for (int call = 0; call < 3; ++call) {
        show(lines.getline(row, room), row);
        show(fields.getline(row, room, '\xFF'), row);
        words.width(room);
        show(words >> row, row);
      }
    }
  }
})";

const Group kSoundReads("sound reads under the sanitizers", [] {
  if (lacksSanitizers()) return;
  for (const std::string standard : {"== 201402L", "== 201703L", "> 201703L"}) {
    const std::string demand = "static_assert(__cplusplus " + standard + ", \"\");";
    const std::string source = fileOf("a.cpp", replaceAll(kEveryRead, "STANDARD", demand));
    const Program program(lookUp(source), freshFolder());
    const std::string folder = freshFolder();
    const std::string flags = program.language().habits.sanitizerFlags.at(1);
    check("the flags have the stand-in", contains(flags, "checked_reads"));
    checkRun("it builds " + standard, run(program.buildCommand(folder, flags)), "");
    const Run checked = run({"env", "ASAN_OPTIONS=detect_leaks=0", folder + "/program"});
    checkRun("it reads alike " + standard, checked, program.run("", kGenerous).output);
  }
});

}  // namespace
