#include "compiler_output.h"

#include "../base/files.h"

namespace {

bool isError(const std::string& line) { return containsAny(line, {"error:", "Error:"}); }

long countErrors(const std::string& output) {
  const Strings lines = linesOf(output);
  return std::count_if(lines.begin(), lines.end(), isError);
}

//   a.cpp:12:5: error: ...
//     File "a.py", line 12
Strings linesWithErrors(const std::string& output, const std::string& path) {
  Strings numbers;
  for (const std::string& line : linesOf(output)) {
    const int inCompilers = isError(line) ? numberAfter(line, path + ":") : 0;
    const int inPythons = numberAfter(line, path + "\", line ");
    for (const int number : {inCompilers, inPythons}) {
      if (number > 0) numbers.push_back(std::to_string(number));
    }
  }
  return numbers;
}

// It would quote our own #define.
bool isNoteOnRenaming(const std::string& line) {
  if (!contains(line, "/support/") || !contains(line, ": note: ")) return false;
  return containsAny(line, {"/without_", "expanded from macro"});
}

bool pointsAtLineAbove(const std::string& line) {
  return contains(line, "^") && split(line, " ~^").empty();
}

// As GCC 10 and Clang 12 say of C++23.
bool knowsNoSuchStandard(const std::string& output) {
  return containsAny(output, {"error: unrecognized command", "error: invalid value 'gnu++"});
}

// It got past every line that stopped the earlier build, or past some with no more errors in all.
bool gotFurther(const std::string& later, const std::string& earlier, const std::string& path) {
  const Strings now = linesWithErrors(later, path);
  const Strings atFirst = linesWithErrors(earlier, path);
  const auto isGone = [&](const std::string& number) { return !isAmong(number, now); };
  const bool gotPastSome = std::any_of(atFirst.begin(), atFirst.end(), isGone);
  const bool gotPastAll = std::all_of(atFirst.begin(), atFirst.end(), isGone);
  return gotPastSome && (gotPastAll || countErrors(later) <= countErrors(earlier));
}

}  // namespace

std::size_t furthestOf(const Strings& outputs, const std::string& path) {
  std::size_t furthest = 0;
  Strings earlier;
  for (std::size_t build = 0; build < outputs.size(); ++build) {
    const std::string& output = outputs[build];
    if (knowsNoSuchStandard(output)) continue;
    const auto isBehind = [&](const std::string& other) { return gotFurther(output, other, path); };
    if (std::all_of(earlier.begin(), earlier.end(), isBehind)) furthest = build;
    earlier.push_back(output);
  }
  return furthest;
}

std::string withQuotesIndented(const std::string& output) {
  Strings lines = linesOf(output);
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (!pointsAtLineAbove(lines[i])) continue;
    lines[i - 1].insert(0, " ");
    lines[i].insert(0, " ");
  }
  return join(lines, "\n");
}

std::string withUsersNames(const std::string& output) {
  Strings kept;
  bool isAboutRenaming = false;
  for (const std::string& line : linesOf(output)) {
    if (!startsWith(line, " ")) isAboutRenaming = isNoteOnRenaming(line);
    if (!isAboutRenaming) kept.push_back(line);
  }
  std::string text = join(kept, "\n");
  text = replaceAll(text, "map_as_set_declares_it", "map");
  text = replaceAll(text, "wait_as_macos_declares_it", "wait");
  return replaceAll(text, "gcd_as_in_gcc", "__gcd");
}

std::string withoutWarnings(const std::string& output) {
  Strings kept;
  bool isInWarning = false;
  for (const std::string& line : linesOf(output)) {
    const bool goesOn = startsWith(line, " ") || contains(line, ": note: ");
    if (!goesOn) isInWarning = contains(line, ": warning: ") && !isError(line);
    if (!isInWarning) kept.push_back(line);
  }
  return join(kept, "\n");
}

Strings warningsIn(const std::string& output) {
  Strings serious;
  Strings unused;
  for (const std::string& line : linesOf(output)) {
    if (!contains(line, ": warning: ") || contains(line, "-Wsign-compare")) continue;
    const std::string path = before(line, ":");
    const std::string warning = fileNameOf(path) + line.substr(path.size());
    Strings& kind = contains(line, "-Wunused") ? unused : serious;
    kind.push_back(warning);
  }
  return serious + unused;
}
