#include "sanitizer.h"

#include "verdict.h"

Sanitizer::Sanitizer(const Program& program) : program_(program) {
  std::vector<Strings> builds;
  if (program.solution().isSource) {
    const std::string folder = program.makeOwnFolder("sanitized");
    for (const std::string& flags : program.language().habits.sanitizerFlags) {
      builds.push_back(program.buildCommand(folder, flags));
    }
    const Strings options{"env", "ASAN_OPTIONS=detect_leaks=0:handle_abort=1",
                          "UBSAN_OPTIONS=print_stacktrace=1"};
    job_ = program.jobFrom(folder);
    job_.command = options + job_.command;
    job_.canBeCapped = false;  // it reserves terabytes
  }
  isBuilt_ = std::async(std::launch::async, [builds] {
    const auto works = [](const Strings& build) { return run(build).exitCode == 0; };
    return std::any_of(builds.begin(), builds.end(), works);
  });
}

SanitizerFinding Sanitizer::findingOn(const std::string& input, const Run& plain,
                                      Limits limits) const {
  if (!isBuilt_.get()) return {};
  const Run checked = runJob(job_, input, {3, 2048, limits.stackMegabytes});
  const std::optional<Clue> report = sanitizerReportIn(checked.errors, program_);
  if (report) {
    // Its frames are larger than the real ones, so it can overflow where the plain build does not.
    const bool plainMayHaveOverflowed = plain.signal == SIGSEGV || overflowedStack(plain, limits);
    if (isStackOverflow(*report) && !plainMayHaveOverflowed) return {};
    return {report};
  }
  const bool bothFinished = checked.exitCode == 0 && plain.exitCode == 0;
  return {std::nullopt, bothFinished && checked.output != plain.output};
}
