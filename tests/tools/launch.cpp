// usage: launch SECONDS MEGABYTES PROGRAM [ARGUMENT...]
// Runs the program in its own process group, stops it at a limit, kills what it leaves behind, and
// writes a Usage to descriptor 3.
//
// This is a program of its own for two reasons. A child's peak memory starts at its parent's, so
// the parent must be tiny. And it outlives a judge that is interrupted or killed, to clean up.
#include "../lib/launch.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <initializer_list>

namespace {

#ifdef __APPLE__
constexpr double kMaxRssPerMegabyte = 1 << 20;
#else
constexpr double kMaxRssPerMegabyte = 1 << 10;
#endif

volatile std::sig_atomic_t interrupted = 0;

double now() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

// Number `index` in one of a process's files under /proc; 0 on systems without them.
long procNumber(pid_t process, const char* name, int index) {
  char path[64];
  std::snprintf(path, sizeof path, "/proc/%d/task/%d/%s", process, process, name);
  std::FILE* file = std::fopen(path, "r");
  if (file == nullptr) return 0;
  long numbers[2] = {};
  const int count = std::fscanf(file, "%ld %ld", &numbers[0], &numbers[1]);
  std::fclose(file);
  return index < count ? numbers[index] : 0;
}

// The most that the process or a descendant holds: a shell may stand above the program itself.
long residentPages(pid_t process) {
  long most = procNumber(process, "statm", 1);
  for (int i = 0; i < 2; ++i) {
    const auto child = static_cast<pid_t>(procNumber(process, "children", i));
    if (child > 0) most = std::max(most, residentPages(child));
  }
  return most;
}

// True if anything was still running. On Linux that includes what left the group.
bool killLeftovers(pid_t group) {
  while (waitpid(-1, nullptr, WNOHANG) > 0) continue;
  bool found = kill(-group, SIGKILL) == 0;
  for (pid_t orphan = 0; (orphan = static_cast<pid_t>(procNumber(getpid(), "children", 0))) > 0;) {
    if (kill(orphan, SIGKILL) != 0) break;
    waitpid(orphan, nullptr, 0);
    found = true;
  }
  return found;
}

[[noreturn]] void become(char** command) {
  setpgid(0, 0);
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = 8 << 20;  // the usual default, so that verdicts do not depend on the shell
  setrlimit(RLIMIT_STACK, &stack);
  const rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  execvp(command[0], command);
  std::perror(command[0]);
  _exit(127);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4 || fcntl(kUsageDescriptor, F_SETFD, FD_CLOEXEC) != 0) return 2;
  const double maxSeconds = std::atof(argv[1]), maxMegabytes = std::atof(argv[2]);
  const double pageMegabytes = static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  struct sigaction action {};
  action.sa_handler = [](int signal) {
    if (signal != SIGALRM) interrupted = 1;
  };
  for (const int signal : {SIGALRM, SIGINT, SIGTERM, SIGHUP, SIGQUIT})
    sigaction(signal, &action, nullptr);

  const pid_t judge = getppid();
  const double start = now();
  const pid_t child = fork();
  if (child < 0) return 2;
  if (child == 0) become(argv + 3);
  setpgid(child, child);
  const itimerval every10ms{{0, 10000}, {0, 10000}};  // each tick interrupts wait4
  setitimer(ITIMER_REAL, &every10ms, nullptr);

  int status = 0;
  rusage resources{};
  Usage usage;
  while (wait4(child, &status, 0, &resources) < 0) {
    const double megabytes = static_cast<double>(residentPages(child)) * pageMegabytes;
    usage.megabytes = std::max(usage.megabytes, megabytes);
    if (now() - start > maxSeconds || megabytes > maxMegabytes || interrupted != 0 ||
        getppid() != judge) {
      kill(-child, SIGKILL);
      kill(child, SIGKILL);  // in case it left its group
    }
  }
  usage.seconds = now() - start;
  const double peak = static_cast<double>(resources.ru_maxrss) / kMaxRssPerMegabyte;
  usage.megabytes = std::max(usage.megabytes, peak);
  usage.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  usage.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  usage.leftChildren = killLeftovers(child);
  return write(kUsageDescriptor, &usage, sizeof usage) == sizeof usage ? 0 : 2;
}
