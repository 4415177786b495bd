// A second build of the solution, which checks for undefined behaviour as it runs.
#pragma once

#include <future>

#include "../solution/traces.h"

struct SanitizerFinding {
  std::optional<Clue> report;
  bool printsSomethingElse = false;  // with no report, and garbage in its unset variables

  bool isEmpty() const { return !report && !printsSomethingElse; }
};

// It is built in the background. It finds nothing for a language that has no such build, or where
// the libraries for it are missing.
class Sanitizer {
 public:
  explicit Sanitizer(const Program& program);

  // `plain` is what the ordinary build did on this input.
  SanitizerFinding findingOn(const std::string& input, const Run& plain, Limits limits) const;

 private:
  struct Build {
    Job job;
    std::shared_future<bool> isBuilt;
  };

  Build prepare(const std::string& level, std::launch when) const;

  const Program& program_;
  Build optimised_;
  Build unoptimised_;  // far slower, and only for a fault whose line the optimiser has lost
};
