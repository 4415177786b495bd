// Files, words and colours.
#pragma once

#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

using Strings = std::vector<std::string>;

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

inline bool startsWith(const std::string& text, const std::string& part) {
  return text.rfind(part, 0) == 0;
}

// The non-empty pieces between separators: by default, the words.
inline Strings split(const std::string& text, const char* separators = " \t\r\n\v\f") {
  Strings pieces;
  for (std::size_t end = 0, start = 0;
       (start = text.find_first_not_of(separators, end)) != std::string::npos;) {
    end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
  }
  return pieces;
}

inline std::string join(const Strings& pieces, const std::string& separator) {
  std::string text;
  for (const std::string& piece : pieces) text += piece + separator;
  return text.substr(0, text.size() - (pieces.empty() ? 0 : separator.size()));
}

inline std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

inline std::string decimal(double value, const char* format = "%g") {
  char text[40];
  std::snprintf(text, sizeof text, format, value);
  return text;
}

inline std::string padLeft(const std::string& text, std::size_t width) {
  return std::string(width > text.size() ? width - text.size() : 0, ' ') + text;
}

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

constexpr const char* kShellSymbols = "|&;<>(){}[]$`\\\"'*?~=#!\n";

inline std::string shellQuote(const std::string& word) {
  if (!word.empty() && word.find_first_of(kShellSymbols + std::string(" \t")) == std::string::npos)
    return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

// The paths that match a pattern, sorted.
inline Strings listFiles(const std::string& pattern) {
  glob_t found{};
  glob(pattern.c_str(), 0, nullptr, &found);
  Strings paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

// "a/b.in" gives "b".
inline std::string stemOf(const std::string& path) {
  const std::string name = path.substr(path.rfind('/') + 1);
  return name.substr(0, name.rfind('.'));
}

inline bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

inline void makeFolder(const std::string& path) {
  mkdir(path.c_str(), 0777);
  if (access((path + "/.").c_str(), W_OK) != 0) throw std::runtime_error("cannot write in " + path);
}

inline std::string readFile(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) throw std::runtime_error("cannot read " + path);
  std::string text;
  char block[1 << 16];
  while (const std::size_t count = std::fread(block, 1, sizeof block, file))
    text.append(block, count);
  std::fclose(file);
  return text;
}

inline void writeFile(const std::string& path, const std::string& text) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  const bool written =
      file != nullptr && std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (file == nullptr || std::fclose(file) != 0 || !written)
    throw std::runtime_error("cannot write " + path);
}

// An environment variable; empty if it is not set.
inline std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

enum class Colour { kRed = 31, kGreen = 32, kYellow = 33, kBlue = 34 };

// Coloured only on a terminal, and not under NO_COLOR.
inline std::string paint(Colour colour, const std::string& text) {
  if (isatty(STDOUT_FILENO) == 0 || !variable("NO_COLOR").empty()) return text;
  return "\x1B[1;" + std::to_string(static_cast<int>(colour)) + "m" + text + "\x1B[0m";
}
