#include "unread_stdin.h"

#include "../base/shell.h"
#include "../solution/tokens.h"
#include "../solution/traces.h"

namespace {

struct Opener {
  int line;
  std::string file;  // empty if the line does not spell it out
};

std::string firstStringIn(const std::string& line) {
  if (!contains(line, "\"")) return "";
  const std::string literal = before(after(line, "\""), "\"");
  return replaceAll(literal, "\\\\", "\\");
}

// The lines that open a file, and are neither comments nor under an #if.
std::vector<Opener> openersIn(const Program& program) {
  const Strings lines = linesWithoutComments(program);
  std::vector<Opener> openers;
  int openIfs = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string& line = lines[i];
    if (startsWith(line, "#if")) ++openIfs;
    if (startsWith(line, "#endif")) --openIfs;
    if (openIfs > 0 || startsWith(line, "#") || contains(line, "dev/stdin")) continue;
    if (!containsAny(line, program.language().habits.silentFileOpeners)) continue;
    openers.push_back({int(i) + 1, firstStringIn(line)});
  }
  return openers;
}

// Only inside a folder of our own. The run is two levels down in that, to allow for "../../".
bool canBeProvided(const std::string& file) {
  const Strings parts = split(file, "/");
  const bool staysInside = std::count(parts.begin(), parts.end(), "..") <= 2;
  const bool isMode = isAmong(file, {"r", "rb", "rt", "w"});  // the name is in a variable
  return !file.empty() && !startsWith(file, "/") && staysInside && !isMode;
}

// The same job, in a folder where the file exists and is another name for the input. That is a
// copy of stdin's descriptor, since Apple's freopen closes stdin before it opens the file.
Job withFileProvided(const Program& program, const Opener& opener) {
  Job job = program.job();
  job.folder = program.makeOwnFolder("opener-" + std::to_string(opener.line)) + "/a/b";
  const std::string path = within(job.folder, opener.file);
  run({"mkdir", "-p", job.folder, path.substr(0, path.rfind('/'))});
  run({"ln", "-s", "/dev/fd/4", path});
  job.command = shell("exec " + shellLine(job.command) + " 4<&0");
  return job;
}

// Any pipe can hold the sample. A program that sizes its read first can read only a file.
WatchedRun watchOnSample(const Trial& trial, const Job& job, Limits limits) {
  const std::string sample = namedCase(trial.problem(), "sample-1").input;
  const WatchedRun onPipe = runOnPipe(job, sample, limits);
  return onPipe.hasRead ? onPipe : runOnFile(job, sample, limits);
}

}  // namespace

UnreadStdin findUnreadStdin(const Trial& trial, const Outcome& failure) {
  const Program& program = trial.program();
  const auto tryJob = [&](const Job& job) { return watchOnSample(trial, job, failure.limits); };
  const std::optional<Clue> exception = exceptionIn(failure.run.errors, program);
  if (exception && containsAny(exception->what, {"FileNotFound", "NoSuchFile", "ENOENT"})) {
    if (tryJob(program.job()).hasRead) return {};
    return {true, exception->line};
  }

  const std::vector<Opener> openers = exception ? std::vector<Opener>{} : openersIn(program);
  const bool endedWrong = failure.verdict == Verdict::kWrongAnswer && failure.run.exitCode == 0;
  if (openers.empty() && !endedWrong) return {};
  const WatchedRun without = tryJob(program.job());
  if (without.hasRead) return {};
  int untriedLine = 0;
  for (const Opener& opener : openers) {
    if (canBeProvided(opener.file)) {
      const WatchedRun with = tryJob(withFileProvided(program, opener));
      if (with.hasRead || with.exitCode != without.exitCode) return {true, opener.line};
    } else if (untriedLine == 0) {
      untriedLine = opener.line;
    }
  }
  // A program that ran to its end had every chance to read stdin. One that crashed may not have.
  if (untriedLine > 0) return {true, without.exitCode == 0 ? untriedLine : 0};
  // Where the system keeps no access times, a mapped file shows only by another output.
  const bool actsAlike = without.exitCode == 0 && without.output == failure.run.output;
  return {endedWrong && actsAlike};
}
