// Runs the solvers' checks and the judge's, as far as they have been built.
// usage: suite [PART OF A GROUP'S NAME]
#include <sys/wait.h>

#include "../lib/base/shell.h"
#include "../suite/exit_codes.h"

namespace {

int runChecks(const std::string& program, const Strings& arguments) {
  if (!exists(program)) return kNoSuchGroup;
  const int status = std::system(shellLine(Strings{program} + arguments).c_str());
  return WIFEXITED(status) ? WEXITSTATUS(status) : kSomeFailed;
}

}  // namespace

int main(int argc, char** argv) {
  const Strings arguments(argv + 1, argv + argc);
  int passes = 0;
  int failures = 0;
  for (const char* const program : {BUILD_DIR "/solver_checks", BUILD_DIR "/judge_checks"}) {
    const int code = runChecks(program, arguments);
    if (code == kNoSuchGroup) continue;
    int& count = code == kAllPassed ? passes : failures;
    ++count;
  }
  if (passes + failures == 0) {
    std::fputs(
        "suite: no group has that in its name. 'make test' builds the solvers' groups, and\n"
        "'make test-judge' the judge's. The slow ones also need THOROUGH=1.\n",
        stderr);
  }
  return passes > 0 && failures == 0 ? kAllPassed : kSomeFailed;
}
