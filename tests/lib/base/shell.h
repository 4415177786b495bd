// Shell lines and the environment, for tools that run in the project's root whoever calls them.
#pragma once

#include <wordexp.h>

#include "files.h"

// An environment variable; empty if it is not set.
inline std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

inline Strings shell(const std::string& line) { return {"/bin/sh", "-c", line}; }

inline std::string shellQuote(const std::string& word) {
  const bool isPlain = word.find_first_of("|&;<>(){}[]$`\\\"'*?~#!\n\t ") == std::string::npos;
  if (isPlain && !word.empty()) return word;
  return "'" + replaceAll(word, "'", "'\\''") + "'";
}

// A line that gives the shell exactly these words.
inline std::string shellLine(Strings words) {
  for (std::string& word : words) word = shellQuote(word);
  return join(words, " ");
}

// The words of a simple command, as the shell would expand them. None if it is not simple.
inline Strings wordsOf(const std::string& line) {
  wordexp_t found{};
  if (wordexp(line.c_str(), &found, WRDE_NOCMD) != 0) return {};
  Strings words(found.we_wordv, found.we_wordv + found.we_wordc);
  wordfree(&found);
  return words;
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

// Expands a leading ~ or ~name, which zsh and sh leave as it is after NAME=.
inline std::string inHome(const std::string& path) {
  if (!startsWith(path, "~")) return path;
  const std::string tilde = before(path, "/");
  const Strings homes = listFiles(tilde);
  return homes.empty() ? path : homes[0] + after(path, tilde);
}

// A path that the user gave. Their own folder is searched before the project's.
inline std::string fromCaller(const std::string& given) {
  const std::string path = inHome(given);
  const std::string theirs = within(callerFolder(), path);
  return exists(theirs) ? theirs : forCaller(path);
}
