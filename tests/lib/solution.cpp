#include "solution.h"

namespace {

constexpr const char* kSources = "cpp cc cxx c++ C c java py js mjs ts rb pl php sh jar";

// The caller's folder if the command names a file there, unless it names more in the project's.
std::string folderFor(const Strings& words) {
  const auto filesIn = [&](const std::string& folder) {
    return std::count_if(words.begin(), words.end(), [&](const std::string& word) {
      return word[0] != '/' &&
             (exists(within(folder, word)) || exists(within(folder, word) + ".class"));
    });
  };
  return filesIn(callerFolder()) >= std::max<long>(filesIn(""), 1) ? callerFolder() : "";
}

}  // namespace

Solution::Solution(const std::string& given, const std::string& folder)
    : given_(given), folder_(folder) {
  // Not every shell expands ~ after SOLUTION=.
  const std::string path = startsWith(given, "~/") ? variable("HOME") + given.substr(1) : given;
  if (isFile(within(callerFolder(), path)))
    findFile(within(callerFolder(), path));
  else if (isFile(path))
    findFile(forCaller(path));
  else
    findCommand(given);
  makeFolder(folder);
  workFolder = folder + "/run-XXXXXX";
  if (mkdtemp(workFolder.data()) == nullptr) throw std::runtime_error("cannot write in " + folder);
  if (isNative()) supplyBitsHeader();
}

Solution::~Solution() {
  const std::string kept = shellQuote(folder_ + "/" + product_);
  const std::string keep =
      "rm -rf " + kept + "; mv " + shellQuote(productPath()) + " " + kept + "; ";
  try {
    ::run(shell((product_.empty() ? "" : keep) + "rm -rf " + shellQuote(workFolder)), "");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s is left behind: %s\n", workFolder.c_str(), error.what());
  }
}

void Solution::findFile(const std::string& path) {
  given_ = path;
  const std::string located = contains(path, "/") ? path : "./" + path;
  const bool isExecutable = access(path.c_str(), X_OK) == 0;
  std::string missing;
  for (const Language& row : kLanguages) {
    if (!hasExtension(path, row.extensions)) continue;
    language = &row;
    if (isExecutable && *row.compiler == '\0' && startsWith(readFile(path), "#!"))
      break;  // it knows its runtime
    missing = !isInstalled(row.compiler)  ? row.compiler
              : !isInstalled(row.runtime) ? row.runtime
                                          : "";
    if (missing.empty()) return void(source = located);
  }
  if (!missing.empty())
    throw std::runtime_error(path + " needs " + wordsOf(missing).at(0) +
                             ", which is not installed");
  if (!isExecutable)
    throw std::runtime_error(path +
                             " is not C++, C, Java, Python, JavaScript or executable: give a "
                             "command, such as SOLUTION='ruby mine.rb'");
  const bool fromRoot = needsRoot(*language, path);
  replay = fromRoot ? forReplay(inFolder("/", shellQuote(absolute(path)))) : shellQuote(located);
  command_ = fromRoot ? shell(replay) : Strings{located};
}

void Solution::findCommand(const std::string& line) {
  Strings words = wordsOf(line);
  const bool isSimple = !words.empty();
  if (!isSimple) words = split(line, " \t\n|&;<>()'\"");
  if (words.empty()) throw std::runtime_error("no such file or command: " + line);
  const std::string folder = folderFor(words);
  const std::string program = *std::find_if(
      words.begin(), words.end() - 1, [](const std::string& word) { return !contains(word, "="); });
  const auto check = [&](const std::string& test) {
    return ::run(shell(inFolder(folder, test)), "").exitCode == 0;
  };
  const std::string quoted = shellQuote(program);
  // A name such as "my file (1).cpp" is no command, not even a compound one.
  if ((isSimple || !check("sh -n -c " + shellQuote(line))) &&
      !check("command -v " + quoted + " && test ! -d " + quoted))
    throw std::runtime_error("no such file or command: " + line);
  for (std::size_t i = 1; i < words.size() && isSimple; ++i)  // an option's value may be anything
    if (hasExtension(words[i], kSources) && words[i - 1][0] != '-' && !contains(words[i], "=") &&
        !exists(within(folder, words[i])))
      throw std::runtime_error("no such file: " + words[i]);

  const std::string name = program.substr(program.rfind('/') + 1);
  for (const Language& row : kLanguages) {  // python, python3.11 and nodejs count too
    const std::string runtime = row.runtime, stem = runtime.substr(0, runtime.find('3'));
    if (!row.isNative() && startsWith(name, stem) &&
        name.find_first_not_of("0123456789.js", stem.size()) == std::string::npos)
      language = &row;
  }
  std::string fromRoot;
  bool needsIt = false;
  for (const std::string& word : words) {
    const std::string path = within(folder, word);
    needsIt = needsIt || needsRoot(*language, path);
    fromRoot += (word == program && !contains(word, "/")
                     ? word
                     : shellQuote(exists(path) ? absolute(path) : word)) +
                " ";
  }
  const std::string whole =
      isSimple && needsIt ? inFolder("/", "env " + fromRoot) : inFolder(folder, line);
  command_ = shell(whole);
  replay = forReplay(isSimple && needsIt                         ? whole
                     : folder.empty() && !callerFolder().empty() ? inFolder(absolute("."), line)
                                                                 : line);
}
