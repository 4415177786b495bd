#include "process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h has it

namespace {

constexpr std::size_t kMaxOutput = 4 << 20, kKeptErrors = 256 << 10;

void require(bool succeeded, const std::string& action) {
  if (!succeeded) throw std::runtime_error("cannot " + action);
}

// Starts the launcher with `descriptors` as its 0, 1, 2 and 3, and closes them here.
pid_t startLauncher(Strings command, Limits limits, const std::array<int, 4>& descriptors) {
  command.insert(command.begin(),
                 {BUILD_DIR "/launch", std::to_string(limits.seconds),
                  std::to_string(limits.megabytes), std::to_string(limits.stackMegabytes)});
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int target = 0; target < 4; ++target)
    posix_spawn_file_actions_adddup2(&actions, descriptors[target], target);
  pid_t launcher = 0;
  const int error =
      posix_spawn(&launcher, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  for (const int descriptor : descriptors) close(descriptor);
  require(error == 0, "start " + command[0]);
  return launcher;
}

// The same file, clear of descriptors 0 to 3 and closed on exec.
int setAside(int descriptor) {
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, 10);
  close(descriptor);
  return moved;
}

}  // namespace

int openText(const std::string& text) {
  std::FILE* file = std::tmpfile();
  require(file != nullptr, "create a temporary file");
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  const int descriptor = setAside(dup(fileno(file)));
  require(std::fclose(file) == 0 && written && lseek(descriptor, 0, SEEK_SET) == 0,
          "write a temporary file");
  return descriptor;
}

int openPipe(const std::string& text) {
  int ends[2];
  require(pipe(ends) == 0, "create a pipe");
  const bool written = write(ends[1], text.data(), text.size()) == ssize_t(text.size());
  close(ends[1]);
  require(written, "write a pipe");
  return setAside(ends[0]);
}

Run run(const Strings& command, const std::string& input, Limits limits) {
  static std::mutex starting;  // so that no launcher inherits the pipes of another
  std::unique_lock<std::mutex> lock(starting);
  std::array<int, 4> theirs{openText(input)};
  std::array<pollfd, 3> ours{};
  for (int i = 0; i < 3; ++i) {
    int ends[2];
    require(pipe(ends) == 0, "create a pipe");
    ours[i] = {setAside(ends[0]), POLLIN, 0};
    theirs[i + 1] = setAside(ends[1]);
  }
  const pid_t launcher = startLauncher(command, limits, theirs);
  lock.unlock();

  Run result;
  std::string report;
  const std::array<std::string*, 3> texts{&result.output, &result.errors, &report};
  // Once the launcher is done, take only what is already in the pipes.
  while (poll(ours.data(), ours.size(), ours[2].fd < 0 ? 0 : -1) > 0) {
    for (int i = 0; i < 3; ++i) {
      if (ours[i].revents == 0) continue;
      char buffer[1 << 16];
      const ssize_t count = read(ours[i].fd, buffer, sizeof buffer);
      if (count > 0) texts[i]->append(buffer, count);
      const bool floods = i == 0 && result.output.size() > kMaxOutput;
      if (floods) kill(launcher, SIGTERM), result.flooded = true;
      if (count <= 0 || floods) close(ours[i].fd), ours[i].fd = -1;
    }
    if (result.errors.size() > kKeptErrors)
      result.errors.erase(0, result.errors.size() - kKeptErrors);
  }
  for (const pollfd& end : ours) close(end.fd);
  waitpid(launcher, nullptr, 0);

  Usage usage;
  require(report.size() == sizeof usage, "run " + command[0]);
  std::memcpy(&usage, report.data(), sizeof usage);
  static_cast<Usage&>(result) = usage;
  return result;
}

std::size_t firstWhere(std::size_t count, const std::function<bool(std::size_t)>& holds) {
  std::atomic<std::size_t> next{0}, first{count};
  std::exception_ptr failure;
  std::mutex recording;
  const auto work = [&] {
    for (std::size_t i = next++; i < first; i = next++) {
      std::exception_ptr error;
      try {
        if (!holds(i)) continue;
      } catch (...) {
        error = std::current_exception();
      }
      const std::lock_guard<std::mutex> lock(recording);
      if (i < first) first = i, failure = error;
    }
  };
  std::vector<std::thread> helpers(std::clamp(std::thread::hardware_concurrency(), 1U, 4U) - 1);
  for (std::thread& helper : helpers) helper = std::thread(work);
  work();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
  return first;
}
