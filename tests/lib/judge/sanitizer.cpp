#include "sanitizer.h"

#include <functional>

#include "verdict.h"

namespace {

// Each kind of task that std::async is given makes the judge slower to build, so it gets only one.
std::shared_future<bool> started(std::launch when, const std::function<bool()>& task) {
  return std::async(when, task);
}

}  // namespace

Sanitizer::Sanitizer(const Program& program) : program_(program) {
  if (!applies()) return;
  worksHere_ = tryTinyProgram();
  optimised_ = prepare("-Og", std::launch::async);
  unoptimised_ = prepare("-O0", std::launch::deferred);
}

bool Sanitizer::isSkipped() const { return applies() && !optimised_.isUsable.get(); }

Job Sanitizer::jobFrom(const std::string& folder) const {
  const Strings options{"env", "ASAN_OPTIONS=detect_leaks=0:handle_abort=1",
                        "UBSAN_OPTIONS=print_stacktrace=1"};
  Job job = program_.jobFrom(folder);
  job.command = options + job.command;
  job.canBeCapped = false;  // it reserves terabytes
  return job;
}

// That it links is not enough: on macOS 26.4, what an older Xcode builds hangs before main.
std::shared_future<bool> Sanitizer::tryTinyProgram() const {
  const std::string folder = program_.makeOwnFolder("sanitized-tiny");
  const Strings build = program_.tinyBuildCommand(folder, flagSets().back());
  Job job = jobFrom(folder);
  job.mostMillisecondsSilent = 4000;
  return started(std::launch::async, [build, job] {
    return run(build, kTinyProgram).exitCode == 0 && runJob(job, "", kGenerous).exitCode == 0;
  });
}

Sanitizer::Build Sanitizer::prepare(const std::string& level, std::launch when) const {
  const std::string folder = program_.makeOwnFolder("sanitized" + level);
  std::vector<Strings> commands;
  for (const std::string& flags : flagSets()) {
    commands.push_back(program_.buildCommand(folder, level + " " + flags));
  }
  const auto build = [commands, worksHere = worksHere_] {
    const auto works = [](const Strings& command) { return run(command).exitCode == 0; };
    return std::any_of(commands.begin(), commands.end(), works) && worksHere.get();
  };
  return {jobFrom(folder), started(when, build)};
}

SanitizerFinding Sanitizer::findingOn(const std::string& input, const Run& plain,
                                      Limits limits) const {
  if (!applies() || isSkipped()) return {};
  const double seconds = isOverTime(plain, limits) ? 1 : 3;  // this run would not end either
  const Limits allowed{seconds, 2048, limits.stackMegabytes};
  const Run checked = runJob(optimised_.job, input, allowed);
  const std::optional<Clue> report = sanitizerReportIn(checked.errors, program_);
  if (!report) {
    const bool bothFinished = checked.exitCode == 0 && plain.exitCode == 0;
    return {std::nullopt, bothFinished && checked.output != plain.output};
  }

  // Its frames are larger than the real ones, so it can overflow where the plain build does not.
  const bool plainMayHaveOverflowed = plain.signal == SIGSEGV || overflowedStack(plain, limits);
  if (isStackOverflow(*report) && !plainMayHaveOverflowed) return {};

  if (report->line == 0 && unoptimised_.isUsable.get()) {
    const Run again = runJob(unoptimised_.job, input, allowed);
    const std::optional<Clue> second = sanitizerReportIn(again.errors, program_);
    if (second && second->what == report->what) return {second};
  }
  return {report};
}
