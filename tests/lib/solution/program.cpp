#include "program.h"

#include <sys/resource.h>

#include "../base/parallel.h"
#include "../base/shell.h"
#include "../base/utf8.h"
#include "compiler_output.h"

namespace {

// A runtime that counts on more stack than there is crashes, where it should report an overflow.
std::string usableStackKilobytes() {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  const rlim_t nineTenths = stack.rlim_max / 1024 / 10 * 9;
  return std::to_string(std::min<rlim_t>(65536, nineTenths));
}

struct Value {
  std::string name;
  std::string text;
};

// A word has at most one name to fill in, and what is filled in stays as it is.
std::string fillWord(const std::string& word, const std::vector<Value>& values) {
  for (const auto& [name, text] : values) {
    if (contains(word, name)) return replaceAll(word, name, text);
  }
  return word;
}

// The complaint of a shell or a runtime that never got as far as the user's code, or "".
std::string whyItNeverStarted(const Run& result) {
  const bool hasJavaFrames = contains(result.errors, "\tat ");
  if (result.exitCode <= 0 || !result.output.empty() || hasJavaFrames) return "";
  Strings signs{"ClassNotFoundException", "NoClassDefFoundError", "can't open file",
                "access jarfile", "Cannot find module"};
  if (result.exitCode == 126 || result.exitCode == 127) signs.emplace_back("sh: ");
  for (const std::string& line : linesOf(result.errors)) {
    if (containsAny(line, signs)) return line;
  }
  return "";
}

// Most files build as the first language, so its rows are tried in turn. The other languages are
// tried side by side, or each would add to the wait for a compile error.
std::size_t firstRowWhere(const std::vector<Language>& rows,
                          const std::function<bool(std::size_t)>& builds) {
  std::size_t row = 0;
  for (; row < rows.size() && rows[row].name == rows[0].name; ++row) {
    if (builds(row)) return row;
  }
  return row + firstWhere(rows.size() - row, [&](std::size_t i) { return builds(row + i); });
}

}  // namespace

Program::Program(Solution solution, const std::string& folder)
    : solution_(std::move(solution)),
      language_(solution_.languages.at(0)),
      workspace_(folder),
      job_(solution_.job) {
  if (!solution_.isSource) return;
  productFolder_ = makeOwnFolder("product");
  makeOwnFolder("empty");
  prepareSource();
  if (!language_.build.tool.empty()) buildAsFirstThatWorks();
  job_ = jobFrom(productFolder_);
}

std::string Program::makeOwnFolder(const std::string& name) const {
  std::string folder = workspace_.path() + "/" + name;
  makeFolder(folder);
  return folder;
}

// People paste text into BOJ, which never sees a BOM, nor the bytes of a comment in CP949.
void Program::prepareSource() {
  const Habits& habits = language_.habits;
  const std::string bytes = readFile(solution_.name);
  text_ = habits.needsUtf8 ? withoutStrayBytes(withoutBom(bytes)) : bytes;
  lostBytes_ = text_.size() < withoutBom(bytes).size();
  const bool isConverted = text_ != bytes;
  if (isConverted && habits.afterConversion != nullptr) text_ = habits.afterConversion(text_);
  entry_ =
      habits.entryOf == nullptr ? Entry{fileNameOf(solution_.name), ""} : habits.entryOf(text_);

  buildSource_ = absolute(solution_.name);
  runSource_ = buildSource_;  // beside any files of its own that it imports
  if (!habits.needsUtf8) return;
  buildSource_ = makeOwnFolder("source") + "/" + entry_.fileName;
  writeFile(buildSource_, text_);
  if (isConverted) runSource_ = buildSource_;
}

// The rows for one file differ only in their flags, or else have no optional ones.
void Program::buildAsFirstThatWorks() {
  const Habits habits = language_.habits;
  if (habits.writeHeaders != nullptr) habits.writeHeaders(makeOwnFolder("headers"));
  for (const std::string& flags : habits.lenientFlags) {
    if (compilerTakes(flags)) lenientFlags_ = lenientFlags_ + split(flags);
  }
  const std::string optionalFlags = compilerTakes(habits.optionalFlags) ? habits.optionalFlags : "";

  const std::vector<Language>& rows = solution_.languages;
  const auto folderFor = [&](std::size_t row) { return makeOwnFolder(std::to_string(row)); };
  std::vector<Strings> commands;  // made here, as wordsOf is not safe on several threads
  for (std::size_t row = 0; row < rows.size(); ++row) {
    language_ = rows[row];
    commands.push_back(buildCommand(folderFor(row), optionalFlags));
  }
  Strings outputs(rows.size());
  const std::size_t chosen = firstRowWhere(rows, [&](std::size_t row) {
    const Run build = ::run(commands[row]);
    const std::string messages = withUsersNames(withQuotesIndented(build.output + build.errors));
    outputs[row] = replaceAll(messages, buildSource_, solution_.name);
    return build.exitCode == 0;
  });
  if (chosen == rows.size()) throw furthestError(outputs);
  language_ = rows[chosen];
  compilerOutput_ = outputs[chosen];
  productFolder_ = folderFor(chosen);
}

// Of the failed builds, one for each row.
CompileError Program::furthestError(const Strings& outputs) const {
  const std::size_t furthest = furthestOf(outputs, solution_.name);
  CompileError error(withoutWarnings(outputs[furthest]));
  error.language = solution_.languages[furthest].name;
  error.lostBytes = lostBytes_;
  if (!language_.habits.compilerVariable.empty()) error.compiler = compiler();
  return error;
}

bool Program::compilerTakes(const std::string& flags) const {
  if (flags.empty()) return false;
  return ::run(tinyBuildCommand(productFolder_, flags), kTinyProgram).exitCode == 0;
}

Strings Program::tinyBuildCommand(const std::string& folder, const std::string& flags) const {
  return fill({language_.build.tool, language_.habits.flagsTest + " " + flags}, "", folder);
}

// Its name does not tell: on a Mac, g++ is Clang.
Compiler Program::compiler() const {
  const Command listMacros{language_.build.tool, "-dM -E -x c -"};
  const std::string macros = ::run(fill(listMacros, "", productFolder_)).output;
  const bool isClang = contains(macros, "__clang__");
  const int version = numberAfter(macros, isClang ? " __clang_major__ " : " __GNUC__ ");
  return {language_.habits.compilerVariable, isClang, version};
}

Strings Program::buildCommand(const std::string& folder, const std::string& extraFlags) const {
  const Strings inPlainEnglish{"env", "LC_ALL=C"};
  const Command build{language_.build.tool, language_.build.arguments + " " + extraFlags};
  return inPlainEnglish + fill(build, buildSource_, folder) + lenientFlags_;
}

bool Program::wouldCompile(const std::string& text) const {
  const std::string folder = makeOwnFolder("syntax");
  const std::string source = folder + "/source";
  writeFile(source, text);
  const Strings build = fill(language_.build, source, folder) + lenientFlags_;
  return ::run(build + Strings{"-fsyntax-only"}).exitCode == 0;
}

// It runs in an empty folder: at BOJ there is no input.txt either.
Job Program::jobFrom(const std::string& folder) const {
  const bool needsRoot = needsRootFolder(language_, solution_.name);
  return {fill(language_.run, runSource_, folder), needsRoot ? "/" : workspace_.path() + "/empty",
          language_.habits.canBeCapped};
}

Strings Program::fill(const Command& command, const std::string& source,
                      const std::string& folder) const {
  const std::vector<Value> values{{"{source}", source},
                                  {"{folder}", folder},
                                  {"{entry}", entry_.name},
                                  {"{support}", absolute("tests/lib/solution/support")},
                                  {"{headers}", workspace_.path() + "/headers"},
                                  {"{stack}", usableStackKilobytes()}};
  const Strings& environment = language_.habits.environment;
  Strings words = wordsOf(command.tool);
  if (!environment.empty()) words = Strings{"env"} + environment + words;
  for (const std::string& word : split(command.arguments)) words.push_back(fillWord(word, values));
  return words;
}

Run Program::run(const std::string& input, Limits limits) const {
  Run result = runJob(job_, input, limits);
  if (solution_.isSource) return result;
  const bool isShellsSignal = result.exitCode > 128 && result.exitCode < 160;
  if (job_.command[0] == "/bin/sh" && isShellsSignal) result.signal = result.exitCode - 128;
  const std::string reason = whyItNeverStarted(result);
  if (!reason.empty()) throw std::runtime_error("cannot start '" + solution_.name + "': " + reason);
  return result;
}

Run Program::runOnSmallStack(const std::string& input, Limits limits) const {
  const Habits& habits = language_.habits;
  if (!solution_.isSource || habits.largeStackFlag.empty()) return {};
  Job job = job_;
  std::replace(job.command.begin(), job.command.end(), habits.largeStackFlag,
               habits.smallStackFlag);
  return runJob(job, input, limits);
}
