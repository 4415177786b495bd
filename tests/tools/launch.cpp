// usage: launch CPU_SECONDS MEGABYTES STACK_MEGABYTES CAN_BE_CAPPED FOLDER PROGRAM [ARGUMENT...]
// Runs the program in the folder and in its own process group, stops it at a limit, kills what it
// leaves behind, and writes a Usage to descriptor 3.
//
// This is a program of its own for two reasons. A child's peak memory starts at its parent's, so
// the parent must be tiny. And it outlives a judge that is interrupted or killed, to clean up.
#include "../lib/base/launch.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/mman.h>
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

// The tests name another file, to stand for a system that lacks this one.
#ifndef CHILDREN_FILE
#define CHILDREN_FILE "children"
#endif

namespace {

constexpr double kBytesPerMegabyte = 1 << 20;
#ifdef __APPLE__
constexpr double kMaxRssPerMegabyte = 1 << 20;
#else
constexpr double kMaxRssPerMegabyte = 1 << 10;
#endif
constexpr double kTick = 0.01;  // seconds between looks at the program

struct Order {
  double seconds;
  double megabytes;
  double stackMegabytes;
  bool canBeCapped;
  const char* folder;
  char** command;
};

double now() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

// ---- Looking at processes -----------------------------------------------------------------------

// One of a process's files under /proc; empty on systems without them.
struct ProcFile {
  char text[4096] = "";
  bool exists = false;

  ProcFile(pid_t process, const char* name) {
    char path[320];
    std::snprintf(path, sizeof path, "/proc/%d/%s", process, name);
    const int file = open(path, O_RDONLY);
    if (file < 0) return;
    exists = read(file, text, sizeof text - 1) >= 0;
    close(file);
  }

  double megabytesAfter(const char* label) const {
    const char* const found = std::strstr(text, label);
    return found == nullptr ? 0 : std::atof(found + std::strlen(label)) / 1024;
  }
};

bool canWatchChildren() {
  char name[64];
  std::snprintf(name, sizeof name, "task/%d/" CHILDREN_FILE, getpid());
  return ProcFile(getpid(), name).exists;
}

template <class Visit>
void forEachChild(pid_t process, Visit visit) {
  char path[300];
  std::snprintf(path, sizeof path, "/proc/%d/task", process);
  DIR* const threads = opendir(path);
  if (threads == nullptr) return;
  while (const dirent* thread = readdir(threads)) {
    std::snprintf(path, sizeof path, "task/%s/" CHILDREN_FILE, thread->d_name);
    ProcFile children(process, path);
    char* rest = children.text;
    while (const long child = std::strtol(rest, &rest, 10)) visit(pid_t(child));
  }
  closedir(threads);
}

struct Glance {
  double seconds = 0;
  double megabytes = 0;
  double stackMegabytes = 0;
  bool isBusy = false;  // at work, or waiting for a core
};

void glanceAt(pid_t process, Glance& glance) {
  const ProcFile status(process, "status");
  glance.megabytes = std::max(glance.megabytes, status.megabytesAfter("VmRSS:"));
  glance.stackMegabytes = std::max(glance.stackMegabytes, status.megabytesAfter("VmStk:"));

  const ProcFile stat(process, "stat");
  const char* const afterName = std::strrchr(stat.text, ')');
  if (afterName == nullptr) return;
  char state = 0;
  double ticks[4] = {};  // user and system, its own and those of the children it has waited for
  std::sscanf(afterName, ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lf %lf %lf %lf", &state,
              &ticks[0], &ticks[1], &ticks[2], &ticks[3]);
  for (const double count : ticks) glance.seconds += count / double(sysconf(_SC_CLK_TCK));
  if (state == 'R' || state == 'D') glance.isBusy = true;
}

// All the descendants count: a shell may stand above the program itself.
void glanceBelow(pid_t parent, Glance& glance) {
  forEachChild(parent, [&](pid_t child) {
    glanceAt(child, glance);
    glanceBelow(child, glance);
  });
}

// Waiting is counted in ticks, not by the clock, so time spent under Ctrl-Z does not count.
struct Watch {
  bool canSee;
  double asleepInARow = 0;
  double asleepInAll = 0;

  // True if the program has gone over a limit.
  bool tick(const Order& order, Usage& usage) {
    Glance glance;
    glanceBelow(getpid(), glance);
    const bool isBusy = glance.isBusy || glance.seconds > usage.seconds;
    usage.seconds = std::max(usage.seconds, glance.seconds);
    usage.megabytes = std::max(usage.megabytes, glance.megabytes);
    usage.stackMegabytes = std::max(usage.stackMegabytes, glance.stackMegabytes);
    if (isBusy) {
      asleepInARow = 0;
    } else {
      asleepInAll += kTick;
      if (canSee) asleepInARow += kTick;
    }
    const double patience = 2 + 2 * order.seconds;
    if (asleepInARow > patience || asleepInAll > 10 * patience) usage.stalled = true;
    return usage.stalled || usage.seconds > order.seconds || usage.megabytes > order.megabytes;
  }
};

// ---- Starting and ending ------------------------------------------------------------------------

// Returns what was granted, which the system's hard limit may hold down.
double setLimit(int resource, double value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(rlim_t(value), limit.rlim_max);
  setrlimit(resource, &limit);
  getrlimit(resource, &limit);
  return double(limit.rlim_cur);
}

// For where memory cannot be watched. A right program may reserve far more than it uses, so the cap
// is generous. False if the system does not hold to it, as macOS does not.
bool capAddressSpace(double megabytes) {
  const double bytes = std::max(4 * megabytes, 1024.0) * kBytesPerMegabyte;
  setLimit(RLIMIT_AS, bytes);
  const auto size = std::size_t(bytes);
  void* const tooMuch = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (tooMuch == MAP_FAILED) return true;  // NOLINT(performance-no-int-to-ptr)
  munmap(tooMuch, size);
  return false;
}

[[noreturn]] void become(const Order& order) {
  setpgid(0, 0);
  setLimit(RLIMIT_CPU, order.seconds + 2);  // for when nobody watches: no /proc, or Ctrl-Z
  setLimit(RLIMIT_CORE, 0);
  if (chdir(order.folder) == 0) execvp(order.command[0], order.command);
  std::perror(order.command[0]);
  _exit(127);
}

// True if anything was still running. On Linux that includes what left the group.
bool killLeftovers(pid_t group) {
  while (waitpid(-1, nullptr, WNOHANG) > 0) continue;
  bool foundAny = kill(-group, SIGKILL) == 0;
  bool foundMore = true;
  while (foundMore) {  // a killed orphan may leave orphans of its own
    foundMore = false;
    forEachChild(getpid(), [&](pid_t orphan) {
      if (kill(orphan, SIGKILL) != 0) return;
      waitpid(orphan, nullptr, 0);
      foundMore = true;
      foundAny = true;
    });
  }
  return foundAny;
}

volatile std::sig_atomic_t isInterrupted = 0;

// Each of these signals, the timer's too, interrupts wait4.
void catchSignals() {
  struct sigaction action {};
  action.sa_handler = [](int signal) {
    if (signal != SIGALRM) isInterrupted = 1;
  };
  for (const int signal : {SIGALRM, SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    sigaction(signal, &action, nullptr);
  }
  std::signal(SIGCHLD, SIG_DFL);  // if it were ignored, there would be no child to wait for
  sigprocmask(SIG_SETMASK, &action.sa_mask, nullptr);
}

void startTicking() {
  const timeval tick{0, int(kTick * 1e6)};
  const itimerval timer{tick, tick};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

void recordEnd(int status, const rusage& resources, Usage& usage) {
  usage.seconds = std::max(usage.seconds, cpuSecondsIn(resources));
  usage.megabytes = std::max(usage.megabytes, double(resources.ru_maxrss) / kMaxRssPerMegabyte);
  usage.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  usage.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

// False if the program could not be started or waited for.
bool supervise(const Order& order, Watch watch, Usage& usage) {
  const pid_t judge = getppid();
  const double start = now();
  const pid_t child = fork();
  if (child < 0) return false;
  if (child == 0) become(order);
  setpgid(child, child);
  startTicking();

  int status = 0;
  rusage resources{};
  pid_t ended = wait4(child, &status, 0, &resources);
  while (ended < 0 && errno == EINTR) {
    const bool isAbandoned = isInterrupted != 0 || getppid() != judge;
    if (watch.tick(order, usage) || isAbandoned) {
      kill(-child, SIGKILL);
      kill(child, SIGKILL);  // in case it left its group
    }
    ended = wait4(child, &status, 0, &resources);
  }
  usage.wallSeconds = now() - start;
  recordEnd(status, resources, usage);
  usage.leftChildren = killLeftovers(child);
  return ended == child;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 7 || fcntl(kUsageDescriptor, F_SETFD, FD_CLOEXEC) != 0) return 2;
  const Order order{std::atof(argv[1]),
                    std::atof(argv[2]),
                    std::atof(argv[3]),
                    std::atoi(argv[4]) != 0,
                    argv[5],
                    argv + 6};
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  catchSignals();

  // The program inherits these two limits.
  const Watch watch{canWatchChildren()};
  Usage usage;
  usage.wasMemoryHeld = watch.canSee || (order.canBeCapped && capAddressSpace(order.megabytes));
  const double stackBytes = setLimit(RLIMIT_STACK, order.stackMegabytes * kBytesPerMegabyte);
  usage.grantedStackMegabytes = stackBytes / kBytesPerMegabyte;

  if (!supervise(order, watch, usage)) return 2;
  return write(kUsageDescriptor, &usage, sizeof usage) == sizeof usage ? 0 : 2;
}
