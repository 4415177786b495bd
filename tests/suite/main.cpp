// make test: runs every Group in this folder, several at a time, and adds up their checks.
// usage: suite [PART OF A GROUP'S NAME]
#include <fcntl.h>
#include <sys/wait.h>

#include <map>

#include "judge/judging.h"

namespace {

void printOutcome(const std::string& group) {
  std::string line = tally.failed == 0 ? "ok      " : "FAILED  ";
  line += group + " (" + counted(tally.passed + tally.failed, "check") + ")\n";
  std::fputs(line.c_str(), stdout);
  std::fflush(stdout);
}

// Each group has a process of its own, so a crash or a hang is one more failure.
[[noreturn]] void runGroup(const Group& group, int talliesOut) {
  alarm(900);
  tally = {};
  try {
    group.run();
  } catch (const std::exception& error) {
    check(group.name() + ": " + error.what(), false);
  }
  const bool didNothing = tally.passed + tally.failed + tally.skipped == 0;
  if (didNothing) check(group.name() + " checks nothing", false);
  printOutcome(group.name());
  _exit(write(talliesOut, &tally, sizeof tally) == sizeof tally ? 0 : 1);
}

using Running = std::map<pid_t, std::string>;  // the groups' names

void awaitOne(Running& running) {
  int status = 0;
  const pid_t ended = wait(&status);
  if (ended < 0) throw std::runtime_error("cannot wait for a group of tests");
  if (status != 0) check(running[ended] + " died with status " + std::to_string(status), false);
  running.erase(ended);
}

void runGroups(const std::string& partOfName, int talliesOut) {
  constexpr std::size_t kAtOnce = 8;
  Running running;
  for (const Group* group : Group::all()) {
    if (!contains(group->name(), partOfName)) continue;
    if (running.size() == kAtOnce) awaitOne(running);
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot start a group of tests");
    if (child == 0) runGroup(*group, talliesOut);
    running[child] = group->name();
  }
  while (!running.empty()) awaitOne(running);
}

}  // namespace

int main(int argc, char** argv) {
  unsetenv("CALLER");
  scratchFolder();  // made here, so that all the groups share it
  int tallies[2];
  if (pipe(tallies) != 0) return 1;
  fcntl(tallies[1], F_SETFD, FD_CLOEXEC);
  runGroups(argc > 1 ? argv[1] : "", tallies[1]);
  close(tallies[1]);

  Tally part;
  while (read(tallies[0], &part, sizeof part) == sizeof part) {
    tally.passed += part.passed;
    tally.failed += part.failed;
    tally.skipped += part.skipped;
  }
  std::printf("%d passed, %d failed, %d skipped\n", tally.passed, tally.failed, tally.skipped);
  return tally.passed > 0 && tally.failed == 0 ? 0 : 1;
}
