// Tells the characters of UTF-8 from stray bytes.
#pragma once

#include "text.h"

inline bool continuesUtf8(char byte) { return (byte & 0xC0) == 0x80; }

// The bytes in the character that starts here, or 0 if none does.
inline std::size_t characterLength(const std::string& text, std::size_t at) {
  struct Range {
    std::size_t length;
    const char* first;
    const char* last;
  };
  constexpr Range kRanges[] = {{2, "\u0080", "\u07FF"},
                               {3, "\u0800", "\uD7FF"},  // the gap is UTF-16's surrogates
                               {3, "\uE000", "\uFFFF"},
                               {4, "\U00010000", "\U0010FFFF"}};
  if ((text[at] & 0x80) == 0) return 1;
  for (const Range& range : kRanges) {
    const std::string bytes = text.substr(at, range.length);
    const std::size_t continuations = std::count_if(bytes.begin(), bytes.end(), continuesUtf8);
    const bool isInRange = bytes >= range.first && bytes <= range.last;
    if (isInRange && continuations == range.length - 1) return range.length;
  }
  return 0;
}

inline std::string withoutBom(const std::string& text) {
  const std::string mark = "\uFEFF";
  return startsWith(text, mark) ? after(text, mark) : text;
}

inline std::string withoutStrayBytes(const std::string& text) {
  std::string kept;
  std::size_t at = 0;
  while (at < text.size()) {
    const std::size_t length = characterLength(text, at);
    kept.append(text, at, length);
    at += std::max<std::size_t>(length, 1);
  }
  return kept;
}
