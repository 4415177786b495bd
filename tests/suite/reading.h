// What the tests of the readers share.
#pragma once

#include <climits>

#include "../adapters.h"
#include "check.h"

// A pipe is much quicker than a file, but is only sure to hold PIPE_BUF bytes.
inline void feedStdin(const std::string& input) {
  const int descriptor = input.size() > PIPE_BUF ? openText(input) : openPipe(input);
  dup2(descriptor, STDIN_FILENO);
  close(descriptor);
}

struct Reading {
  Grids grids;
  std::string refusal;  // empty if there was none
};

// The reader runs in this process, which is far quicker than starting a solver for each input.
inline Reading readingOf(const Problem& problem, const std::string& input) {
  feedStdin(input);
  Reading reading;
  const auto take = [&](const Grid& grid) { reading.grids.push_back(grid); };
  const auto readGrids = isLake(problem) ? readLakeGrid : readRoomGrids;
  try {
    readGrids(take, Rest::kLeave);
  } catch (const std::runtime_error& error) {
    reading.refusal = error.what();
  }
  return reading;
}

// For the rest of the group. The reader warns of each lake with a long row.
inline void dropWarnings() { dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO); }

enum class ByteOrder { kLittleEndian, kBigEndian };

inline std::string bytesOfUnit(int unit, ByteOrder order) {
  if (order == ByteOrder::kBigEndian) return {char(unit >> 8), char(unit)};
  return {char(unit), char(unit >> 8)};
}

// From UTF-8.
inline std::string toUtf16(const std::string& text, ByteOrder order = ByteOrder::kLittleEndian) {
  std::string wide;
  std::size_t at = 0;
  while (at < text.size()) {
    int code = text[at++] & 0xFF;
    if (code >= 0xC0) code &= code >= 0xF0 ? 0x07 : 0x1F;  // the other bits give the length
    while (at < text.size() && (text[at] & 0xC0) == 0x80) {
      code = code << 6 | (text[at++] & 0x3F);
    }
    if (code > 0xFFFF) {  // it takes two units, of ten bits each
      wide += bytesOfUnit(0xD800 + (code - 0x10000) / 1024, order);
      code = 0xDC00 + code % 1024;
    }
    wide += bytesOfUnit(code, order);
  }
  return wide;
}

inline std::string withBetweenCells(const std::string& text, const std::string& blank) {
  std::string spaced;
  for (const char symbol : text) {
    spaced += symbol;
    if (std::string(".*xXoOlL").find(symbol) != std::string::npos) spaced += blank;
  }
  return spaced;
}

inline std::string inOtherCase(std::string text) {
  for (char& symbol : text) {
    if (std::isalpha(symbol) != 0) symbol ^= 'a' - 'A';
  }
  return text;
}

inline std::string inEveryFormAtOnce(const std::string& clean) {
  const std::string spaced = withBetweenCells(inOtherCase(clean), "\u00A0");
  const std::string body = replaceAll(spaced, "\n", "\u200B\u202F\r\n\r\n");
  return kBom + "예제 입력 1 복사\r\n```\r\n" + body + "```\r\n";
}

inline std::string withGaps(const std::string& row, const std::string& gap) {
  Strings cells;
  for (const char cell : row) cells.push_back({cell});
  return join(cells, gap);
}

// Exit 1, and one line on stderr that holds `reason`.
inline bool isRefusal(const Problem& problem, const Run& result, const std::string& reason) {
  const bool isOneLine = result.errors.find('\n') + 1 == result.errors.size();
  const bool isSigned = startsWith(result.errors, problem.name + ": ");
  return result.exitCode == 1 && isOneLine && isSigned && contains(result.errors, reason);
}

struct Refusal {
  std::string input;
  int line;
  Strings cause;          // the facts that the message must give
  std::string answers{};  // to the earlier rooms
};

inline void checkRefusals(const Problem& problem, const std::vector<Refusal>& refusals) {
  for (const Refusal& refusal : refusals) {
    const Run result = run({built(problem.name)}, refusal.input);
    const std::string line = ": line " + std::to_string(refusal.line) + ": ";
    bool isRight = isRefusal(problem, result, line) && result.output == refusal.answers;
    for (const std::string& fact : refusal.cause) {
      isRight = isRight && contains(result.errors, fact);
    }
    check(problem.name + " refuses" + line + refusal.cause.at(0), isRight,
          excerpt(refusal.input, 12) + transcriptOf(result));
  }
}
