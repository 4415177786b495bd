// A solution, built and ready to run.
#pragma once

#include <optional>
#include <stdexcept>

#include "../base/workspace.h"
#include "lookup.h"

// Of C or C++.
struct Compiler {
  std::string variable;  // that names it: CC or CXX
  bool isClang;          // or else GCC
  int version;
};

struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;

  std::string language;    // the first that was tried, unless a later one got further
  bool lostBytes = false;  // when the file was converted to UTF-8
  std::optional<Compiler> compiler;
};

// In C and C++, to try a compiler's flags on. The exception is never thrown, but needs C++'s own
// library, of which there may be no static copy.
constexpr const char* kTinyProgram = R"(int main(int count, char** words) {
#ifdef __cplusplus
  if (count > 1) throw words;
#endif
}
)";

// A fault of the set-up, such as a command that cannot start, is thrown. It is no verdict.
class Program {
 public:
  // Builds it, or throws a CompileError. It works in `folder`, and leaves nothing there.
  Program(Solution solution, const std::string& folder);

  const Solution& solution() const { return solution_; }
  const Language& language() const { return language_; }
  const Entry& entry() const { return entry_; }
  const std::string& text() const { return text_; }  // empty unless it is a source file
  const Job& job() const { return job_; }
  const std::string& compilerOutput() const { return compilerOutput_; }
  const std::string& pathInTraces() const { return runSource_; }

  Run run(const std::string& input, Limits limits) const;
  // Empty if the language has no such flag.
  Run runOnSmallStack(const std::string& input, Limits limits) const;

  // Another text of C++, with the flags that built the source.
  bool wouldCompile(const std::string& text) const;

  // For other builds of the same source, which go to a folder of their own.
  std::string makeOwnFolder(const std::string& name) const;
  Strings buildCommand(const std::string& folder, const std::string& extraFlags) const;
  Strings tinyBuildCommand(const std::string& folder,
                           const std::string& flags) const;  // from stdin
  Job jobFrom(const std::string& folder) const;

 private:
  void prepareSource();
  void buildAsFirstThatWorks();
  CompileError furthestError(const Strings& outputs) const;
  bool compilerTakes(const std::string& flags) const;
  Compiler compiler() const;
  Strings fill(const Command& command, const std::string& source, const std::string& folder) const;

  Solution solution_;
  Language language_;
  Workspace workspace_;
  std::string productFolder_;
  std::string text_;
  bool lostBytes_ = false;
  Entry entry_;
  std::string buildSource_;  // the user's file, or a converted copy
  std::string runSource_;    // likewise
  Strings lenientFlags_;     // those that the compiler takes
  std::string compilerOutput_;
  Job job_;
};
