// Tells the user about a failed run.
#pragma once

#include <cstring>

#include "plan.h"
#include "verdict.h"

// True if the expected numbers appear in order, amid other text.
inline bool hasAnswersAmidText(const std::string& output, const std::string& expected) {
  std::string numbers = output;
  for (char& symbol : numbers)
    symbol = symbol == '-' || (symbol >= '0' && symbol <= '9') ? symbol : ' ';
  const Strings wanted = split(expected);
  std::size_t found = 0;
  for (const std::string& number : split(numbers))
    found += found < wanted.size() && number == wanted[found];
  return found == wanted.size();
}

// What the verdict's name leaves unsaid. `isEndless` if the input is too small to be slow on.
inline std::string causeOf(Verdict verdict, const Run& result, Limits limits, bool isEndless) {
  if (result.flooded) return ": stopped for flooding its output";
  if (overflowedStack(result, limits))
    return ": stack overflow, with " + decimal(limits.megabytes) + " MB of stack";
  if (verdict == Verdict::kMemoryLimit)
    return ": over " + decimal(limits.megabytes) + " MB" +
           (isEndless ? " on a tiny input, so something grows without end" : "");
  if (result.stalled) return ": it was asleep or waiting, and was stopped";
  if (verdict == Verdict::kTimeLimit)
    return ": over " + decimal(limits.seconds) + " s of CPU time" +
           (isEndless ? " on a tiny input, so this is an endless loop"
                      : " on this machine (TIME_LIMIT= changes the limit)");
  if (result.signal != 0)
    return ": signal " + std::to_string(result.signal) + " (" + strsignal(result.signal) + ")";
  if (result.exitCode != 0) return ": exit code " + std::to_string(result.exitCode);
  return result.leftChildren ? ": it left child processes running, which were stopped" : "";
}

inline std::string evidence(const Test& test, const Run& result) {
  constexpr std::size_t kMaxLines = 50, kMaxWidth = 80;
  const Strings lines = split(test.input, "\n");
  const bool isSmall = lines.size() <= kMaxLines &&
                       std::all_of(lines.begin(), lines.end(), [](const std::string& line) {
                         return line.size() <= kMaxWidth;
                       });
  return "\nInput:\n" +
         (isSmall ? excerpt(test.input, kMaxLines)
                  : "  (too large to show: " + counted(lines.size(), "line") + ", starting '" +
                        lines[0] + "')\n") +
         "Expected:\n" + excerpt(test.expected, 10) + "Actual:\n" + excerpt(result.output, 10);
}

// Of several rooms, only one is drawn: the first wrong one.
inline std::string pictureFor(const Problem& problem, const Test& test, const Run& result) {
  const Grids grids = splitGrids(test.input);
  const Strings expected = split(test.expected), actual = split(result.output);
  std::size_t wrong = 0;
  while (wrong + 1 < grids.size() && wrong < actual.size() && actual[wrong] == expected.at(wrong))
    ++wrong;
  return (grids.size() > 1 ? "\nAnswer " + std::to_string(wrong + 1) + ": " : "\n") +
         problem.picture(grids.at(wrong));
}

// Overwrites the progress line, on a terminal only. An empty text clears it.
inline void showProgress(const std::string& text) {
  if (isatty(STDOUT_FILENO) == 0) return;
  std::printf("\r\x1B[K%s", text.c_str());
  std::fflush(stdout);
}

inline void print(const std::string& text) {
  showProgress("");
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}
