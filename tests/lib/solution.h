// Turns what the user gave as SOLUTION into something to run.
#pragma once

#include "languages.h"
#include "paths.h"

struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A fault of the set-up, such as a missing file or runtime, is thrown and never becomes a verdict.
class Solution {
 public:
  const Language* language = kLanguages;  // for a command, the one whose limits it gets
  std::string source;                     // empty for a command or a program
  std::string replay;                     // to paste before a '<'
  std::string compilerOutput;
  std::string workFolder;  // this run's own, so that two runs at once cannot meet

  Solution(const std::string& given, const std::string& folder);
  Solution(const Solution&) = delete;
  ~Solution();

  bool isNative() const { return !source.empty() && language->isNative(); }
  std::string productPath() const { return workFolder + "/product"; }  // what build() makes
  void build();
  std::string nativeCommand(const Language& as, const std::string& output) const;
  std::string describe() const;  // what is run, and how
  Run run(const std::string& input, Limits limits) const;
  Run runOnSmallStack(const std::string& input) const;  // Java's is too large to overflow in time

 private:
  void findFile(const std::string& path);
  void findCommand(const std::string& line);
  void supplyBitsHeader() const;
  bool compile();

  std::string given_, folder_;
  std::string product_;  // what was built, which moves to `folder_` at the end for the replay
  Strings command_;
};
