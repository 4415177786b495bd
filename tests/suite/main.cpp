// make test: runs the groups of tests, two at a time, and adds up their checks.
#include <sys/wait.h>

#include "answers.h"
#include "forms.h"
#include "judging.h"
#include "largest.h"
#include "mistakes.h"
#include "pictures.h"
#include "refusals.h"
#include "untidy.h"

namespace {

using Group = std::function<void()>;

// The longest first. All that share the scratch folder are in testJudge.
std::vector<Group> allGroups() {
  std::vector<Group> groups{testJudge, testLakeLimits, testRandomLakes, testTinyLakes,
                            testRandomRooms};
  for (const auto test : {testFullSize, testMistakes, testJudgeInputs, testDamage, testForms,
                          testStreams, testCases, testHiddenGrids})
    for (const Problem& problem : allProblems())
      groups.emplace_back([test, &problem] { test(problem); });
  groups.insert(groups.end(), {testLongRows, testAtJudge, testReadersAreAlike, testPictures,
                               testRoomLimits, testTinyRooms, testLakeRefusals, testRoomRefusals});
  return groups;
}

// Each group has a process of its own, so a crash or a hang is one more failure.
[[noreturn]] void runGroup(const Group& group, int talliesOut) {
  alarm(600);
  tally = {};
  try {
    group();
  } catch (const std::exception& error) {
    check(error.what(), false);
  }
  _exit(write(talliesOut, &tally, sizeof tally) == sizeof tally ? 0 : 1);
}

bool awaitGroup() {
  int status = 0;
  if (wait(&status) < 0) return false;
  if (status != 0) check("a group of tests died with wait status " + std::to_string(status), false);
  return true;
}

}  // namespace

int main() {
  int tallies[2];
  if (pipe(tallies) != 0) return 1;
  fcntl(tallies[1], F_SETFD, FD_CLOEXEC);
  mkdir(built("scratch").c_str(), 0777);
  int started = 0;
  for (const Group& group : allGroups()) {
    if (++started > 2) awaitGroup();
    const pid_t child = fork();
    if (child == 0) runGroup(group, tallies[1]);
    if (child < 0) check("cannot start a group of tests", false);
  }
  while (awaitGroup()) continue;
  close(tallies[1]);
  for (Tally part; read(tallies[0], &part, sizeof part) == sizeof part;) {
    tally.passed += part.passed;
    tally.failed += part.failed;
  }
  std::printf("%d passed, %d failed\n", tally.passed, tally.failed);
  return tally.passed > 0 && tally.failed == 0 ? 0 : 1;
}
