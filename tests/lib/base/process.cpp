#include "process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <cstring>
#include <mutex>
#include <stdexcept>

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h has it

namespace {

constexpr std::size_t kMaxOutput = 4 << 20;
constexpr std::size_t kKeptErrors = 256 << 10;

// Held while a descriptor is not yet closed on exec, so that no launcher inherits another's.
std::mutex descriptorsInFlux;

void require(bool succeeded, const std::string& action) {
  if (!succeeded) throw std::runtime_error("cannot " + action);
}

// The same file, clear of descriptors 0 to 3 and closed on exec.
int copyOf(int descriptor) { return fcntl(descriptor, F_DUPFD_CLOEXEC, 10); }

struct Pipe {
  int reading;
  int writing;
};

Pipe makePipe() {
  const std::lock_guard<std::mutex> lock(descriptorsInFlux);
  int ends[2];
  require(pipe(ends) == 0, "create a pipe");
  const Pipe copies{copyOf(ends[0]), copyOf(ends[1])};
  close(ends[0]);
  close(ends[1]);
  return copies;
}

// Starts the launcher with `descriptors` as its 0, 1, 2 and 3, and closes them here.
pid_t startLauncher(const Job& job, Limits limits, const std::array<int, 4>& descriptors) {
  const std::string path = BUILD_DIR "/launch";
  const Strings figures{std::to_string(limits.seconds), std::to_string(limits.megabytes),
                        std::to_string(limits.stackMegabytes), job.canBeCapped ? "1" : "0"};
  Strings words = Strings{path} + figures + Strings{job.folder} + job.command;
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int target = 0; target < 4; ++target) {
    posix_spawn_file_actions_adddup2(&actions, descriptors[target], target);
  }
  const std::lock_guard<std::mutex> lock(descriptorsInFlux);
  pid_t launcher = 0;
  const int error =
      posix_spawn(&launcher, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  for (const int descriptor : descriptors) close(descriptor);
  require(error == 0, "start " + words[0]);
  return launcher;
}

bool isOpen(const pollfd& end) { return end.fd >= 0; }

void closeEnd(pollfd& end) {
  if (isOpen(end)) close(end.fd);
  end.fd = -1;
}

void takeWhatIsReady(pollfd& end, std::string& text) {
  if (end.revents == 0) return;
  char buffer[1 << 16];
  const ssize_t count = read(end.fd, buffer, sizeof buffer);
  if (count > 0) {
    text.append(buffer, count);
  } else {
    closeEnd(end);
  }
}

// This closes `input`.
Run runOn(int input, const Job& job, Limits limits) {
  const Pipe output = makePipe();
  const Pipe errors = makePipe();
  const Pipe usage = makePipe();
  const pid_t launcher =
      startLauncher(job, limits, {input, output.writing, errors.writing, usage.writing});
  std::array<pollfd, 3> ends{
      {{output.reading, POLLIN, 0}, {errors.reading, POLLIN, 0}, {usage.reading, POLLIN, 0}}};
  auto& [outputEnd, errorsEnd, usageEnd] = ends;

  Run result;
  std::string usageBytes;
  while (true) {
    // Once the launcher is done, take only what is already in the pipes.
    const int patience = isOpen(usageEnd) ? job.mostMillisecondsSilent : 0;
    const int readyEnds = poll(ends.data(), ends.size(), patience);
    if (readyEnds < 0 || (readyEnds == 0 && !isOpen(usageEnd))) break;
    if (readyEnds == 0) kill(launcher, SIGTERM);
    takeWhatIsReady(outputEnd, result.output);
    takeWhatIsReady(errorsEnd, result.errors);
    takeWhatIsReady(usageEnd, usageBytes);
    if (result.output.size() > kMaxOutput && isOpen(outputEnd)) {
      result.flooded = true;
      kill(launcher, SIGTERM);
      closeEnd(outputEnd);
    }
    if (result.errors.size() > kKeptErrors) {
      result.errors.erase(0, result.errors.size() - kKeptErrors);
    }
  }
  for (pollfd& end : ends) closeEnd(end);
  waitpid(launcher, nullptr, 0);

  Usage reported;
  require(usageBytes.size() == sizeof reported, "run " + job.command[0]);
  std::memcpy(&reported, usageBytes.data(), sizeof reported);
  static_cast<Usage&>(result) = reported;
  return result;
}

}  // namespace

int openText(const std::string& text) {
  std::FILE* const file = std::tmpfile();
  require(file != nullptr, "create a temporary file");
  const bool isWritten = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  const int descriptor = copyOf(fileno(file));
  const bool isClosed = std::fclose(file) == 0;
  require(isWritten && isClosed, "write a temporary file");
  lseek(descriptor, 0, SEEK_SET);
  return descriptor;
}

int openPipe(const std::string& text) {
  const Pipe ends = makePipe();
  const bool isWritten = write(ends.writing, text.data(), text.size()) == ssize_t(text.size());
  close(ends.writing);
  require(isWritten, "write a pipe");
  return ends.reading;
}

Run runJob(const Job& job, const std::string& input, Limits limits) {
  return runOn(openText(input), job, limits);
}

Run run(const Strings& command, const std::string& input, Limits limits) {
  return runJob({command}, input, limits);
}

WatchedRun runOnPipe(const Job& job, const std::string& input, Limits limits) {
  const int ours = openPipe(input);
  const Run result = runOn(copyOf(ours), job, limits);
  char rest[PIPE_BUF];
  const ssize_t bytesLeft = read(ours, rest, sizeof rest);
  close(ours);
  return {result, bytesLeft < ssize_t(input.size())};
}

// A program that maps the file, or opens /dev/stdin anew, leaves our place in it as it was. But on
// most systems that sets the time of the last access.
WatchedRun runOnFile(const Job& job, const std::string& input, Limits limits) {
  const int ours = openText(input);
  const timespec accessedLongAgo[2]{{0, 0}, {0, UTIME_OMIT}};
  require(futimens(ours, accessedLongAgo) == 0, "date a temporary file");
  const Run result = runOn(copyOf(ours), job, limits);
  struct stat status {};
  fstat(ours, &status);
  const bool hasMovedOn = lseek(ours, 0, SEEK_CUR) > 0;
  close(ours);
  return {result, hasMovedOn || status.st_atime != 0};
}
