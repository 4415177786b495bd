// A second build of the solution, which checks for undefined behaviour as it runs.
#pragma once

#include <future>

#include "../solution/traces.h"

// It is built in the background. It finds nothing for a language that has no such build.
class Sanitizer {
 public:
  explicit Sanitizer(const Program& program);

  // `plain` is what the ordinary build did on this input.
  SanitizerFinding findingOn(const std::string& input, const Run& plain, Limits limits) const;

  // The language has such a build, but here it cannot be made, or does not run.
  bool isSkipped() const;

 private:
  struct Build {
    Job job;
    std::shared_future<bool> isUsable;
  };

  const Strings& flagSets() const { return program_.language().habits.sanitizerFlags; }
  bool applies() const { return program_.solution().isSource && !flagSets().empty(); }
  Job jobFrom(const std::string& folder) const;
  std::shared_future<bool> tryTinyProgram() const;
  Build prepare(const std::string& level, std::launch when) const;

  const Program& program_;
  std::shared_future<bool> worksHere_;
  Build optimised_;
  Build unoptimised_;  // far slower, and only for a fault whose line the optimiser has lost
};
