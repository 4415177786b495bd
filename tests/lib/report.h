// Tells the user about a failed run, and saves its input.
#pragma once

#include <cstring>

#include "solution.h"
#include "verdict.h"

// Up to `most` lines from the start or the end of a program's text: indented, cut short, and with
// control characters made harmless.
inline std::string excerpt(const std::string& text, std::size_t most, bool fromEnd = false) {
  const Strings lines = split(text, "\r\n");
  const std::size_t count = std::min(most, lines.size()),
                    first = fromEnd ? lines.size() - count : 0;
  std::string shown = lines.empty() ? "  (nothing)\n" : "";
  for (std::size_t i = first; i < first + count; ++i) {
    std::string line = lines[i].size() > 160 ? lines[i].substr(0, 160) + " ..." : lines[i];
    std::replace_if(
        line.begin(), line.end(), [](unsigned char byte) { return byte < ' ' && byte != '\t'; },
        '?');
    shown += "  " + line + "\n";
  }
  if (count == lines.size()) return shown;
  return fromEnd ? "  ...\n" + shown : shown + "  ...\n";
}

// What the verdict's name leaves unsaid.
inline std::string causeOf(Verdict verdict, const Run& result, Limits limits) {
  char text[100] = "";
  if (result.flooded) return ": stopped for flooding its output";
  if (verdict == Verdict::kTimeLimit)
    std::snprintf(text, sizeof text, ": over %g s on this machine (TIME_LIMIT= changes the limit)",
                  limits.seconds);
  else if (verdict == Verdict::kMemoryLimit)
    std::snprintf(text, sizeof text, ": over %g MB", limits.megabytes);
  else if (result.signal != 0)
    std::snprintf(text, sizeof text, ": signal %d (%s)", result.signal, strsignal(result.signal));
  else if (result.exitCode != 0)
    std::snprintf(text, sizeof text, ": exit code %d", result.exitCode);
  else if (result.leftChildren)
    return ": it left child processes running, which were stopped";
  return text;
}

// The input, both outputs and the picture. Of several rooms, only one is drawn: the first wrong
// one.
inline std::string evidence(const Problem& problem, const Test& test, const Run& result) {
  constexpr std::size_t kMaxLines = 50, kMaxWidth = 80;
  const Grids grids = splitGrids(test.input);
  const Strings lines = split(test.input, "\n"), expected = split(test.expected),
                actual = split(result.output);
  const bool isSmall = lines.size() <= kMaxLines &&
                       std::all_of(lines.begin(), lines.end(), [](const std::string& line) {
                         return line.size() <= kMaxWidth;
                       });
  std::string text = "\nInput:\n";
  text += isSmall ? excerpt(test.input, kMaxLines)
                  : "  (too large to show: " + counted(lines.size(), "line") + ", starting '" +
                        lines[0] + "')\n";
  text += "Expected:\n" + excerpt(test.expected, 10) + "Actual:\n" + excerpt(result.output, 10);
  if (!result.errors.empty()) text += "End of stderr:\n" + excerpt(result.errors, 10, true);

  std::size_t wrong = 0;
  while (wrong + 1 < grids.size() && wrong < actual.size() && actual[wrong] == expected.at(wrong))
    ++wrong;
  text += grids.size() > 1 ? "\nAnswer " + std::to_string(wrong + 1) + ": " : "\n";
  return text + problem.picture(grids.at(wrong));
}

// Saves the test in `folder`, and says how to run it again.
inline std::string save(const Problem& problem, const Test& test, const Solution& solution,
                        const std::string& folder) {
  const std::string path = folder + "/" + problem.name;
  mkdir(folder.c_str(), 0777);
  writeFile(path + ".in", test.input);
  writeFile(path + ".out", test.expected);
  return "\nSaved:  " + path + ".in and .out\nReplay: " + solution.forShell + " < " + path +
         ".in\n";
}
