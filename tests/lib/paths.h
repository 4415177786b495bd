// Paths and shell lines, for tools that run in the project's root but are called from anywhere.
#pragma once

#include <wordexp.h>

#include "text.h"

inline std::string absolute(const std::string& path) {
  char* const resolved = realpath(path.c_str(), nullptr);
  std::string text = resolved == nullptr ? path : resolved;
  std::free(resolved);
  return text;
}

inline bool isFile(const std::string& path) {
  struct stat file {};
  return stat(path.c_str(), &file) == 0 && S_ISREG(file.st_mode);
}

inline std::string within(const std::string& folder, const std::string& path) {
  return folder.empty() || startsWith(path, "/") ? path : folder + "/" + path;
}

// The words of a simple command, as the shell would expand them. None if it is not simple.
inline Strings wordsOf(const std::string& line) {
  wordexp_t found{};
  if (wordexp(line.c_str(), &found, WRDE_NOCMD) != 0) return {};
  Strings words(found.we_wordv, found.we_wordv + found.we_wordc);
  wordfree(&found);
  return words;
}

inline std::string inFolder(const std::string& folder, const std::string& line) {
  return folder.empty() ? line : "cd " + shellQuote(folder) + " || exit; " + line;
}

inline std::string forReplay(const std::string& line) {
  return line.find_first_of("|&;\n") == std::string::npos ? line : "(" + line + ")";
}

// The folder that make was called from, if it is not the project's.
inline std::string callerFolder() {
  const std::string caller = variable("CALLER");
  return exists(caller) && absolute(caller) != absolute(".") ? caller : "";
}

// A path under the project's root, as seen from there.
inline std::string forCaller(const std::string& path) {
  return callerFolder().empty() ? path : within(absolute("."), path);
}
