// How BOJ builds and runs each language, and what it allows. The table is in languages.cpp.
#pragma once

#include "../base/process.h"

// `tool` is expanded as the shell would. `arguments` are split at spaces, and then these are filled
// in:
//   {source}   the user's file
//   {folder}   where the build leaves its product
//   {entry}    where the program starts: see Entry
//   {support}  the folder support/, which has what BOJ's machine has and others lack
//   {headers}  the folder that Habits::writeHeaders fills
//   {stack}    64 MB in kilobytes, or what fits under the system's cap on the stack
struct Command {
  std::string tool;
  std::string arguments;
};

// What a source text demands of its build.
struct Entry {
  std::string fileName;  // the name to build it under
  std::string name;      // where it starts
  bool isAsBojNeeds = true;
};

// A call that takes a list's first item, and moves all the others up.
struct SlowQueue {
  std::string name;  // empty if the language has none
  std::string remedy;
  std::string call;    // as the code has it
  std::string type{};  // on which it is slow, if the call also serves others
};

// What sets a language apart. A new one may leave all of it out.
struct Habits {
  // Arguments on which a working tool succeeds, if a stub may stand in its place.
  std::string versionFlag;
  // Set for both commands, as NAME=VALUE.
  Strings environment;
  // The compiler takes a flag if it succeeds with it on these arguments, given a tiny program.
  std::string flagsTest;
  // Added to the judged build, if the compiler takes them.
  std::string optionalFlags;
  // These let pass what BOJ's compiler lets pass. Each that is taken is added to every build.
  Strings lenientFlags;
  // Names the compiler, for a language that BOJ builds with GCC.
  std::string compilerVariable;
  // The first of these that works, added to the build, makes it check for undefined behaviour. The
  // last is the plainest.
  Strings sanitizerFlags;
  void (*writeHeaders)(const std::string& folder) = nullptr;

  // Its tools refuse a file that is not plain UTF-8, so they get a converted copy.
  bool needsUtf8 = false;
  std::string (*afterConversion)(const std::string& text) = nullptr;
  Entry (*entryOf)(const std::string& text) = nullptr;
  std::string entryRule;  // what BOJ needs

  // Its stack is too large to overflow within the limits. The second flag makes it small.
  std::string largeStackFlag;
  std::string smallStackFlag;

  Strings silentFileOpeners;   // these open a file, and may leave no trace if it is missing
  std::string rootMark;        // a file that mentions this runs from "/"
  bool canBeCapped = false;    // see Job
  bool hasCommentsOfC = true;  // or else they start with #
  SlowQueue slowQueue;
  Strings slowRuntime;         // a cause of slowness that every program on it has
  std::string reminderOnPass;  // what the pass depends on at BOJ
};

struct Language {
  std::string name;
  std::string extensions;
  Limits limits;
  Command build;  // no tool if there is nothing to build
  Command run;    // no tool if the build makes a program
  Habits habits{};
};

// A file gets the first row with its extension that is installed and builds it. The first row of
// all also gives the limits for a command that starts with no known runtime.
const std::vector<Language>& languages();
