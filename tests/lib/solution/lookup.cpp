#include "lookup.h"

#include <cctype>

#include "../base/shell.h"

namespace {

// ---- Languages ----------------------------------------------------------------------------------

std::vector<Language> rowsWithExtension(const std::string& extension) {
  std::vector<Language> rows;
  for (const Language& row : languages()) {
    if (isAmong(extension, split(row.extensions))) rows.push_back(row);
  }
  return rows;
}

// The exact case comes first: ".C" is C++, but ".c" is C.
std::vector<Language> rowsForFile(const std::string& path) {
  std::string extension = extensionOf(path);
  std::vector<Language> rows = rowsWithExtension(extension);
  if (!rows.empty()) return rows;
  for (char& letter : extension) letter = char(std::tolower(letter & 0xFF));
  return rowsWithExtension(extension);
}

// The row whose runtime this is, also with another version or ending, as in python3.11 or nodejs.
const Language* rowWithRuntime(const std::string& program) {
  const std::string name = fileNameOf(program);
  for (const Language& row : languages()) {
    const std::string stem = row.run.tool.substr(0, row.run.tool.find_first_of("0123456789"));
    if (stem.empty() || !startsWith(name, stem)) continue;
    const std::string endings = "0123456789." + row.extensions;
    if (name.find_first_not_of(endings, stem.size()) == std::string::npos) return &row;
  }
  return nullptr;
}

bool succeeds(const Strings& command, const std::string& folder = ".") {
  return runJob({command, folder}, "", kGenerous).exitCode == 0;
}

bool isCommand(const std::string& name, const std::string& folder = ".") {
  const std::string quoted = shellQuote(name);
  return succeeds(shell("command -v " + quoted + " && test ! -d " + quoted), folder);
}

bool isStub(const std::string& tool, const Language& language, const std::string& folder = ".") {
  const std::string& flag = language.habits.versionFlag;
  return !flag.empty() && !succeeds({tool, flag}, folder);
}

[[noreturn]] void failForWantOf(const std::string& tool, const std::string& solution) {
  throw std::runtime_error(solution + " needs " + tool + ", which is not installed");
}

// ---- Files --------------------------------------------------------------------------------------

Solution sourceFile(const std::string& path, const std::vector<Language>& rows) {
  Solution solution{path, {}, true};
  for (const Language& row : rows) {
    if (missingToolOf(row).empty()) solution.languages.push_back(row);
  }
  if (solution.languages.empty()) failForWantOf(missingToolOf(rows.back()), path);
  return solution;
}

Solution executableFile(const std::string& path, const Language& language) {
  const std::string command = contains(path, "/") ? path : "./" + path;
  return {path, {language}, false, {{command}}};
}

// A script that names a known runtime is source in that language, for that very runtime.
Solution scriptFile(const std::string& path, const Strings& firstLine) {
  for (const std::string& word : firstLine) {
    const Language* const known = rowWithRuntime(word);
    if (known == nullptr) continue;
    const bool hasCompiler = !known->build.tool.empty() && known->build.tool != known->run.tool;
    if (hasCompiler) break;
    if (!isCommand(word)) failForWantOf(word, path);
    Language row = *known;
    row.run.tool = shellLine(firstLine);
    if (!row.build.tool.empty()) row.build.tool = row.run.tool;
    return sourceFile(path, {row});
  }
  const std::vector<Language> rows = rowsForFile(path);
  return executableFile(path, rows.empty() ? languages()[0] : rows.back());
}

// Under WSL's /mnt/c every file may be executed, so that alone makes none a program.
bool isProgram(const std::string& path, const std::string& bytes) {
  const bool isForLinux = startsWith(bytes, "\177ELF");
  const bool isForWindows = startsWith(bytes, "MZ") && extensionOf(path) == "exe";
  const bool isForOneMac = startsWith(bytes, "\xCF\xFA\xED\xFE");
  const bool isForAnyMac = startsWith(bytes, "\xCA\xFE\xBA\xBE") && extensionOf(path) != "class";
  const bool isBinary = isForLinux || isForWindows || isForOneMac || isForAnyMac;
  return isExecutable(path) && (isBinary || extensionOf(path) == "sh");
}

Solution lookUpFile(const std::string& path) {
  const std::string bytes = readFile(path);
  const std::string firstLine = before(bytes, "\n");
  if (isExecutable(path) && startsWith(firstLine, "#!")) {
    return scriptFile(path, split(firstLine.substr(2)));
  }
  const std::vector<Language> rows = rowsForFile(path);
  if (!rows.empty()) return sourceFile(path, rows);
  if (isProgram(path, bytes)) return executableFile(path, languages()[0]);

  Strings extensions;
  for (const Language& row : languages()) {
    const std::string extension = "." + split(row.extensions)[0];
    if (!isAmong(extension, extensions)) extensions.push_back(extension);
  }
  throw std::runtime_error(path + " is neither executable nor one of " + join(extensions, " ") +
                           ": give a command, such as SOLUTION='ruby mine.rb'");
}

// ---- Commands -----------------------------------------------------------------------------------

int countFilesNamed(const Strings& words, const std::string& folder) {
  int count = 0;
  for (const std::string& word : words) {
    const std::string path = within(folder, word);
    if (!startsWith(word, "/") && (exists(path) || exists(path + ".class"))) ++count;
  }
  return count;
}

// The caller's folder if the command names a file there, unless it names more in the project's.
std::string folderForCommand(const Strings& words) {
  if (callerFolder().empty()) return ".";
  const int theirs = countFilesNamed(words, callerFolder());
  const int ours = countFilesNamed(words, ".");
  return theirs > 0 && theirs >= ours ? callerFolder() : ".";
}

// The first word that sets no variable.
std::string programAmong(const Strings& words) {
  for (const std::string& word : words) {
    if (!contains(word, "=")) return word;
  }
  return words.back();
}

// A mistyped file name would otherwise look like the solution's own runtime error.
void requireNamedFiles(const Strings& words, const std::string& folder) {
  const Strings otherSources = split("mjs ts rb pl php sh jar");
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string& word = words[i];
    const std::string extension = extensionOf(word);
    const bool isSource = !rowsWithExtension(extension).empty() || isAmong(extension, otherSources);
    const bool mayBeAnything = startsWith(words[i - 1], "-") || contains(word, "=");
    if (isSource && !mayBeAnything && !exists(within(folder, word))) {
      throw std::runtime_error("no such file: " + word);
    }
  }
}

// The same simple command, in a form that works from any folder.
std::string withAbsolutePaths(Strings words, const std::string& folder) {
  const std::string program = programAmong(words);
  for (std::string& word : words) {
    const bool isOnPath = word == program && !contains(word, "/");
    if (!isOnPath && exists(within(folder, word))) word = absolute(within(folder, word));
  }
  return "env " + shellLine(words);
}

Solution lookUpCommand(const std::string& line) {
  const Strings simpleWords = wordsOf(line);
  const bool isSimple = !simpleWords.empty();
  const Strings words = isSimple ? simpleWords : split(line, " \t\n|&;<>()'\"");
  if (words.empty()) throw std::runtime_error("no such file or command: " + line);
  const std::string folder = folderForCommand(words);
  const std::string program = programAmong(words);

  // A mistyped name such as "my file (1).cpp" is neither a simple command nor a compound one.
  const bool isCompound = !isSimple && succeeds({"/bin/sh", "-n", "-c", line});
  if (!isCompound && !isCommand(program, folder)) {
    throw std::runtime_error("no such file or command: " + line);
  }
  requireNamedFiles(simpleWords, folder);
  const Language* const known = rowWithRuntime(program);
  const Language& language = known == nullptr ? languages()[0] : *known;
  if (isStub(program, language, folder)) failForWantOf(program, "'" + line + "'");

  Solution solution{line, {language}};
  solution.job = {shell(line), folder};
  for (const std::string& word : simpleWords) {
    if (word == program || !needsRootFolder(language, within(folder, word))) continue;
    solution.job = {shell(withAbsolutePaths(words, folder)), "/"};
  }
  return solution;
}

}  // namespace

std::string missingToolOf(const Language& language) {
  for (const Command& command : {language.build, language.run}) {
    const Strings words = wordsOf(command.tool);
    if (words.empty()) continue;
    if (!isCommand(words[0]) || isStub(words[0], language)) return words[0];
  }
  return "";
}

bool needsRootFolder(const Language& language, const std::string& script) {
  const std::string& mark = language.habits.rootMark;
  return !mark.empty() && isFile(script) && contains(readFile(script), mark);
}

Solution lookUp(const std::string& given) {
  const std::string path = fromCaller(given);
  return isFile(path) ? lookUpFile(path) : lookUpCommand(given);
}
