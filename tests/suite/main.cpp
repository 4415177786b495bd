// Runs every Group that it is linked with, several at a time, and adds up their checks. It prints a
// line for each topic or, given a word, for each group with that word in its name or topic.
#include <fcntl.h>
#include <sys/wait.h>

#include <map>

#include "check.h"

namespace {

// Each group has a process of its own, so a crash or a hang is one more failure.
[[noreturn]] void runGroup(const Group& group, int tallyOut) {
  alarm(900);
  try {
    group.run();
  } catch (const std::exception& error) {
    check(group.name() + ": " + error.what(), false);
  }
  const bool didNothing = tally.passed + tally.failed + tally.skipped == 0;
  if (didNothing) check(group.name() + " checks nothing", false);
  _exit(write(tallyOut, &tally, sizeof tally) == sizeof tally ? 0 : 1);
}

class Runner {
 public:
  explicit Runner(std::string word) : word_(std::move(word)) {
    for (const Group* group : Group::all()) {
      if (!isChosen(*group)) continue;
      chosen_.push_back(group);
      ++sections_[headingOf(*group)].groupsLeft;
    }
  }

  bool hasGroups() const { return !chosen_.empty(); }

  Tally runAll() {
    constexpr std::size_t kAtOnce = 8;
    for (const Group* group : chosen_) {
      if (running_.size() == kAtOnce) awaitOne();
      start(*group);
    }
    while (!running_.empty()) awaitOne();
    return total_;
  }

 private:
  struct Running {
    const Group* group;
    int tallyIn;
  };

  // The groups that share a line of the output.
  struct Section {
    int groupsLeft = 0;
    Tally sum;
  };

  static std::string spaced(const std::string& name) { return replaceAll(name, "_", " "); }

  bool isChosen(const Group& group) const {
    return contains(group.name(), word_) || contains(spaced(group.topic()), spaced(word_));
  }

  std::string headingOf(const Group& group) const {
    return word_.empty() ? spaced(group.topic()) : group.name();
  }

  void start(const Group& group) {
    int ends[2];
    if (pipe(ends) != 0) throw std::runtime_error("cannot create a pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot start a group of tests");
    if (child == 0) runGroup(group, ends[1]);
    close(ends[1]);
    running_[child] = {&group, ends[0]};
  }

  void awaitOne() {
    int status = 0;
    const pid_t child = wait(&status);
    const Running ended = running_.at(child);
    running_.erase(child);
    Tally part;
    if (status != 0 || read(ended.tallyIn, &part, sizeof part) != sizeof part) {
      print("FAILED " + ended.group->name() + " died with status " + std::to_string(status) + "\n");
      part.failed = 1;
    }
    close(ended.tallyIn);
    record(headingOf(*ended.group), part);
  }

  void record(const std::string& heading, const Tally& part) {
    total_.add(part);
    Section& section = sections_[heading];
    section.sum.add(part);
    --section.groupsLeft;
    if (section.groupsLeft > 0) return;
    const std::string mark = section.sum.failed == 0 ? "ok      " : "FAILED  ";
    const std::string checks = counted(section.sum.passed + section.sum.failed, "check");
    print(mark + heading + " (" + checks + ")\n");
  }

  std::string word_;
  std::vector<const Group*> chosen_;
  std::map<std::string, Section> sections_;  // by heading
  std::map<pid_t, Running> running_;
  Tally total_;
};

}  // namespace

int main(int argc, char** argv) {
  unsetenv("CALLER");
  unsetenv("GIVEN");
  const std::string word = argc > 1 ? argv[1] : "";
  Runner runner(word);
  if (!runner.hasGroups()) {
    const std::string advice =
        "'make test' has the solvers' groups, and 'make test-judge' the judge's. "
        "The slow ones also need THOROUGH=1.";
    printError("ONLY", "no group here has '" + word + "' in its name or its file's.\n" + advice);
    return 2;
  }
  const Tally total = runner.runAll();
  std::printf("%d passed, %d failed, %d skipped\n", total.passed, total.failed, total.skipped);
  return total.passed > 0 && total.failed == 0 ? 0 : 1;
}
