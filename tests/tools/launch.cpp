// usage: launch CPU_SECONDS MEGABYTES STACK_MEGABYTES PROGRAM [ARGUMENT...]
// Runs the program in its own process group, stops it at a limit, kills what it leaves behind, and
// writes a Usage to descriptor 3.
//
// This is a program of its own for two reasons. A child's peak memory starts at its parent's, so
// the parent must be tiny. And it outlives a judge that is interrupted or killed, to clean up.
#include "../lib/launch.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

namespace {

#ifdef __APPLE__
constexpr double kMaxRssPerMegabyte = 1 << 20;
#else
constexpr double kMaxRssPerMegabyte = 1 << 10;
#endif
constexpr double kTick = 0.01;  // seconds between looks at the program

volatile std::sig_atomic_t interrupted = 0;

double now() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}
double secondsOf(timeval time) { return double(time.tv_sec) + double(time.tv_usec) / 1e6; }

// One of a process's files under /proc; empty on systems without them.
struct ProcFile {
  char text[4096] = "";

  ProcFile(pid_t process, const char* name) {
    char path[320];
    std::snprintf(path, sizeof path, "/proc/%d/%s", process, name);
    const int file = open(path, O_RDONLY);
    if (read(file, text, sizeof text - 1) < 0) text[0] = 0;
    close(file);
  }
  double numberAfter(const char* label) const {
    const char* const found = std::strstr(text, label);
    return found == nullptr ? 0 : std::atof(found + std::strlen(label));
  }
};

template <class Visit>
void forEachChild(pid_t process, Visit visit) {
  char path[300];
  std::snprintf(path, sizeof path, "/proc/%d/task", process);
  DIR* const threads = opendir(path);
  if (threads == nullptr) return;
  while (const dirent* thread = readdir(threads)) {
    std::snprintf(path, sizeof path, "task/%s/children", thread->d_name);
    ProcFile children(process, path);
    for (char* next = children.text; std::atoi(next) > 0;)
      visit(pid_t(std::strtol(next, &next, 10)));
  }
  closedir(threads);
}

// Looks at all the descendants of a process: a shell may stand above the program itself. Raises the
// peaks in `usage`, and adds up their CPU time. True if one of them is at work or waits for a core.
bool watch(pid_t parent, Usage& usage, double& seconds) {
  bool isBusy = false;
  forEachChild(parent, [&](pid_t child) {
    const ProcFile status(child, "status"), stat(child, "stat");
    usage.megabytes = std::max(usage.megabytes, status.numberAfter("VmRSS:") / 1024);
    usage.stackMegabytes = std::max(usage.stackMegabytes, status.numberAfter("VmStk:") / 1024);
    char state = 0;
    double times[4] = {};  // user and system, its own and those of the children it has waited for
    if (const char* const afterName = std::strrchr(stat.text, ')'))
      std::sscanf(afterName, ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lf %lf %lf %lf", &state,
                  &times[0], &times[1], &times[2], &times[3]);
    seconds += (times[0] + times[1] + times[2] + times[3]) / double(sysconf(_SC_CLK_TCK));
    isBusy = watch(child, usage, seconds) || isBusy || state == 'R' || state == 'D';
  });
  return isBusy;
}

// True if anything was still running. On Linux that includes what left the group.
bool killLeftovers(pid_t group) {
  while (waitpid(-1, nullptr, WNOHANG) > 0) continue;
  bool found = kill(-group, SIGKILL) == 0;
  for (bool more = true; more; found = found || more) {
    more = false;
    forEachChild(getpid(), [&](pid_t orphan) {
      if (kill(orphan, SIGKILL) == 0) waitpid(orphan, nullptr, 0), more = true;
    });
  }
  return found;
}

void setLimit(int resource, double value) {  // or as near as the hard limit allows
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(rlim_t(value), limit.rlim_max);
  setrlimit(resource, &limit);
}

[[noreturn]] void become(char** command, double seconds, double stackMegabytes) {
  setpgid(0, 0);
  setLimit(RLIMIT_STACK, stackMegabytes * (1 << 20));
  setLimit(RLIMIT_CPU, seconds + 2);  // for when nobody watches: no /proc, or Ctrl-Z
  setLimit(RLIMIT_CORE, 0);
  execvp(command[0], command);
  std::perror(command[0]);
  _exit(127);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 5 || fcntl(kUsageDescriptor, F_SETFD, FD_CLOEXEC) != 0) return 2;
  const double maxSeconds = std::atof(argv[1]), maxMegabytes = std::atof(argv[2]);
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  struct sigaction action {};
  action.sa_handler = [](int signal) {
    if (signal != SIGALRM) interrupted = 1;
  };
  for (const int signal : {SIGALRM, SIGINT, SIGTERM, SIGHUP, SIGQUIT})
    sigaction(signal, &action, nullptr);
  std::signal(SIGCHLD, SIG_DFL);  // if it were ignored, there would be no child to wait for
  sigprocmask(SIG_SETMASK, &action.sa_mask, nullptr);

  const pid_t judge = getppid();
  const double start = now();
  const pid_t child = fork();
  if (child < 0) return 2;
  if (child == 0) become(argv + 4, maxSeconds, std::atof(argv[3]));
  setpgid(child, child);
  const itimerval ticks{{0, int(kTick * 1e6)}, {0, int(kTick * 1e6)}};  // each interrupts wait4
  setitimer(ITIMER_REAL, &ticks, nullptr);

  // Waiting is counted in ticks, not by the clock, so time spent under Ctrl-Z does not count.
  const bool canWatch = ProcFile(getpid(), "stat").text[0] != 0;
  double asleep = 0, asleepInAll = 0;
  int status = 0;
  rusage resources{};
  Usage usage;
  while (wait4(child, &status, 0, &resources) < 0) {
    if (errno != EINTR) return killLeftovers(child), 2;
    double seconds = 0;
    const bool isBusy = watch(getpid(), usage, seconds) || seconds > usage.seconds;
    usage.seconds = std::max(usage.seconds, seconds);
    asleep = isBusy || !canWatch ? 0 : asleep + kTick;
    asleepInAll += isBusy ? 0 : kTick;
    usage.stalled =
        usage.stalled || asleep > 2 + 2 * maxSeconds || asleepInAll > 20 + 20 * maxSeconds;
    if (usage.stalled || usage.seconds > maxSeconds || usage.megabytes > maxMegabytes ||
        interrupted != 0 || getppid() != judge) {
      kill(-child, SIGKILL);
      kill(child, SIGKILL);  // in case it left its group
    }
  }
  usage.wallSeconds = now() - start;
  usage.seconds =
      std::max(usage.seconds, secondsOf(resources.ru_utime) + secondsOf(resources.ru_stime));
  usage.megabytes = std::max(usage.megabytes, double(resources.ru_maxrss) / kMaxRssPerMegabyte);
  usage.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  usage.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  usage.leftChildren = killLeftovers(child);
  return write(kUsageDescriptor, &usage, sizeof usage) == sizeof usage ? 0 : 2;
}
