// How BOJ builds and runs each language, and what it allows. The figures are from third-party
// copies of its help page.
#pragma once

#include "paths.h"
#include "process.h"

struct Language {
  const char *name, *extensions;
  const char *compiler, *flags;   // none if it is run as it is
  const char *runtime, *options;  // none if it is built to a program
  Limits limits;

  bool isNative() const { return *runtime == '\0'; }
};

// A file gets the first row with its extension whose tools are installed. The next row also takes
// over if the file does not compile. A command gets the limits of the runtime it starts with.
inline constexpr Language kLanguages[] = {
    {"C++17", "cpp cc cxx c++ C", "${CXX:-g++}", "-std=gnu++17", "", "", {1, 256}},
    {"C++20", "cpp cc cxx c++ C", "${CXX:-g++}", "-std=gnu++2a", "", "", {1, 256}},
    {"C99", "c", "${CC:-gcc}", "-std=gnu99", "", "", {1, 256}},
    {"Java",
     "java",
     "javac",
     "-encoding UTF-8",
     "java",
     "-Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1",
     {3, 528}},
    {"PyPy", "py", "", "", "pypy3", "-W ignore", {5, 640}},
    {"Python", "py", "", "", "python3", "-W ignore", {5, 544}},
    {"Node.js", "js", "", "", "node", "--stack-size=65536", {5, 512}},
};

// For C and C++. Where static linking is not to be had, as on macOS, it goes without.
constexpr const char* kNativeFlags = "-O2 -Wall -lm -DONLINE_JUDGE -DBOJ";

inline bool hasExtension(const std::string& word, const std::string& extensions) {
  const std::size_t dot = word.rfind('.');
  return dot != std::string::npos &&
         contains(" " + extensions + " ", " " + word.substr(dot + 1) + " ");
}

inline bool isInstalled(const std::string& tool) {
  return tool.empty() || run(shell("set -- " + tool + "; command -v \"$1\""), "").exitCode == 0;
}

// BOJ runs Node from the root folder, and so 'dev/stdin' with no leading slash works there.
inline bool needsRoot(const Language& language, const std::string& script) {
  return language.runtime == std::string("node") && hasExtension(script, "js mjs cjs") &&
         isFile(script) && contains(readFile(script), "dev/stdin");
}
