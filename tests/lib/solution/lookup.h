// Works out what the user means by SOLUTION: a source file, an executable or a shell command.
#pragma once

#include "languages.h"

struct Solution {
  std::string name;  // the path of the file, or the command as it was given
  // For a source file, the installed rows to try. Otherwise one, whose limits it gets.
  std::vector<Language> languages;
  bool isSource = false;
  Job job{};  // for what runs as it is
};

// Throws if there is no such thing, or if it needs a tool that is not installed.
Solution lookUp(const std::string& given);

// The tool that a language needs and this machine lacks, or "".
std::string missingToolOf(const Language& language);

bool needsRootFolder(const Language& language, const std::string& script);
