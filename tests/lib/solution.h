// Turns what the user gave as SOLUTION into something to run.
#pragma once

#include <sys/stat.h>

#include "process.h"

struct Solution {
  Strings command;
  std::string forShell;  // the same command, to paste before a '<'
};

struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Builds with BOJ's flags. Where static linking is not to be had, as on macOS, it goes without.
inline Solution compile(const std::string& source, const std::string& folder) {
  const std::string binary = folder + "/" + stemOf(source);
  const std::string line = "${CXX:-g++} " + shellQuote(source) + " -o " + shellQuote(binary) +
                           " -O2 -Wall -lm -std=gnu++17 -DONLINE_JUDGE -DBOJ";
  mkdir(folder.c_str(), 0777);
  if (run(shell(line + " -static"), "").exitCode != 0) {
    const Run plain = run(shell(line + " 2>&1"), "");
    if (plain.exitCode == 127) throw std::runtime_error("no C++ compiler: set CXX");
    if (plain.exitCode != 0) throw CompileError(plain.output);
  }
  return {{binary}, shellQuote(binary)};
}

inline bool hasExtension(const std::string& word, const std::string& extensions) {
  const std::size_t dot = word.rfind('.');
  return dot != std::string::npos &&
         contains(" " + extensions + " ", " " + word.substr(dot + 1) + " ");
}

// A C++ source file is built in `folder`, any other file is run, and the rest goes to the shell.
inline Solution prepare(const std::string& given, const std::string& folder) {
  const std::string sources = "cpp cc cxx c++ C";
  const char* const home = std::getenv("HOME");  // not every shell expands ~ after SOLUTION=
  const std::string path =
      given.rfind("~/", 0) == 0 && home != nullptr ? home + given.substr(1) : given;
  struct stat file {};
  if (stat(path.c_str(), &file) == 0 && S_ISREG(file.st_mode)) {
    const std::string located = contains(path, "/") ? path : "./" + path;
    if (hasExtension(path, sources)) return compile(located, folder);
    if (access(path.c_str(), X_OK) == 0) return {{located}, shellQuote(located)};
    throw std::runtime_error(
        given +
        " is neither C++ nor executable: give a command, such as SOLUTION='python3 mine.py'");
  }

  // A plain command can be checked now, which spares the user a misleading runtime error.
  if (given.find_first_of(kShellSymbols) != std::string::npos)
    return {shell(given), "(" + given + ")"};
  const Strings words = split(given);
  for (const std::string& word : words)
    if (hasExtension(word, sources + " py js mjs ts rb pl php sh jar java") &&
        access(word.c_str(), F_OK) != 0)
      throw std::runtime_error("no such file: " + word);
  if (words.empty() || S_ISDIR(file.st_mode) ||
      run(shell("command -v " + words[0]), "").exitCode != 0)
    throw std::runtime_error("no such file or command: " + (words.empty() ? given : words[0]));
  return {shell("exec " + given), given};
}
