// make test: runs every Group in this folder, several at a time, and adds up their checks.
// usage: suite [PART OF A GROUP'S NAME]
#include <fcntl.h>
#include <sys/wait.h>

#include "check.h"

namespace {

// Each group has a process of its own, so a crash or a hang is one more failure.
[[noreturn]] void runGroup(const Group& group, int talliesOut) {
  alarm(900);
  tally = {};
  try {
    group.run();
  } catch (const std::exception& error) {
    check(group.name() + ": " + error.what(), false);
  }
  if (tally.passed + tally.failed + tally.skipped == 0)
    check(group.name() + " checks nothing", false);
  _exit(write(talliesOut, &tally, sizeof tally) == sizeof tally ? 0 : 1);
}

bool awaitGroup() {
  int status = 0;
  if (wait(&status) < 0) return false;
  if (status != 0) check("a group of tests died with wait status " + std::to_string(status), false);
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  int tallies[2];
  if (pipe(tallies) != 0) return 1;
  fcntl(tallies[1], F_SETFD, FD_CLOEXEC);
  run({"rm", "-rf", built("scratch")}, "");
  makeFolder(built("scratch"));
  unsetenv("CALLER");
  int started = 0;
  for (const Group* group : Group::all()) {
    if (argc > 1 && !contains(group->name(), argv[1])) continue;
    if (++started > 8) awaitGroup();
    const pid_t child = fork();
    if (child == 0) runGroup(*group, tallies[1]);
    if (child < 0) check("cannot start a group of tests", false);
  }
  while (awaitGroup()) continue;
  close(tallies[1]);
  for (Tally part; read(tallies[0], &part, sizeof part) == sizeof part;)
    tally.passed += part.passed, tally.failed += part.failed, tally.skipped += part.skipped;
  std::printf("%d passed, %d failed, %d skipped\n", tally.passed, tally.failed, tally.skipped);
  return tally.passed > 0 && tally.failed == 0 ? 0 : 1;
}
