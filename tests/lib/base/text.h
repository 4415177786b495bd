// Words, lines and numbers.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

using Strings = std::vector<std::string>;

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

inline bool containsAny(const std::string& text, const Strings& parts) {
  const auto isInText = [&](const std::string& part) { return contains(text, part); };
  return std::any_of(parts.begin(), parts.end(), isInText);
}

inline bool isAmong(const std::string& word, const Strings& words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

inline bool startsWith(const std::string& text, const std::string& part) {
  return text.rfind(part, 0) == 0;
}

inline bool endsWith(const std::string& text, const std::string& part) {
  return text.size() >= part.size() && text.substr(text.size() - part.size()) == part;
}

// What follows or precedes the first `mark`. All of the text if it has none.
inline std::string after(const std::string& text, const std::string& mark) {
  const std::size_t at = text.find(mark);
  return at == std::string::npos ? text : text.substr(at + mark.size());
}

inline std::string before(const std::string& text, const std::string& mark) {
  return text.substr(0, text.find(mark));
}

// The number that follows `mark` in the text, or 0.
inline int numberAfter(const std::string& text, const std::string& mark) {
  return contains(text, mark) ? std::max(std::atoi(after(text, mark).c_str()), 0) : 0;
}

// In a program's source.
inline bool isPartOfName(char byte) {
  const bool isBeyondAscii = (byte & 0x80) != 0;
  return isBeyondAscii || std::isalnum(byte) != 0 || byte == '_' || byte == '$';
}

inline std::string withoutIndent(const std::string& line) {
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

inline std::string replaceAll(const std::string& text, const std::string& part,
                              const std::string& with) {
  std::string replaced;
  std::size_t from = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, from)) {
    replaced.append(text, from, at - from);
    replaced += with;
    from = at + part.size();
  }
  return replaced + text.substr(from);
}

// The non-empty pieces between separators: by default, the words.
inline Strings split(const std::string& text, const char* separators = " \t\r\n\v\f") {
  Strings pieces;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string::npos) {
    const std::size_t end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

// Empty lines too, so that they can be numbered.
inline Strings linesOf(const std::string& text) {
  Strings lines{""};
  for (const char symbol : text) {
    if (symbol == '\n') {
      lines.emplace_back();
    } else {
      lines.back() += symbol;
    }
  }
  return lines;
}

inline std::string join(const Strings& pieces, const std::string& separator) {
  std::string text;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i > 0) text += separator;
    text += pieces[i];
  }
  return text;
}

template <class Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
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
  const std::size_t missing = width - std::min(width, text.size());
  return std::string(missing, ' ') + text;
}

// FNV-1a. Unlike std::hash, it is the same everywhere.
inline std::uint64_t hashOf(const std::string& text) {
  std::uint64_t hash = 14695981039346656037U;
  for (const unsigned char byte : text) {
    hash ^= byte;
    hash *= 1099511628211U;
  }
  return hash;
}
