// The second half of Solution: building what was found, and running it.
#include "solution.h"

// For compilers that lack GCC's <bits/stdc++.h>, as on macOS: what contest code uses of it.
void Solution::supplyBitsHeader() const {
  std::string header;
  for (const std::string& name :
       split("algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits cmath "
             "complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque fstream "
             "functional iomanip iostream iterator limits list map memory numeric optional queue "
             "random ranges set span sstream stack string string_view tuple unordered_map "
             "unordered_set utility vector"))
    header += "#if __has_include(<" + name + ">)\n#include <" + name + ">\n#endif\n";
  makeFolder(workFolder + "/bits");
  writeFile(workFolder + "/bits/stdc++.h", header);
}

std::string Solution::nativeCommand(const Language& as, const std::string& output) const {
  return std::string("LC_ALL=C ") + as.compiler + " " + as.flags + " " + shellQuote(source) +
         " -o " + shellQuote(output) + " " + kNativeFlags + " -idirafter " + shellQuote(workFolder);
}

bool Solution::compile() {
  const std::string compiler = language->compiler, product = productPath();
  std::string line;
  if (isNative()) {
    line = nativeCommand(*language, product);
    const std::string probe = compiler + " -x c - -static -o " + shellQuote(product);
    if (::run(shell(probe), "int main(void) { return 0; }").exitCode == 0) line += " -static";
  } else {  // BOJ names every Java file Main.java
    writeFile(workFolder + "/Main.java", readFile(source));
    makeFolder(product);
    line = inFolder(workFolder, compiler + " " + language->flags + " -d product Main.java");
  }
  const Run result = ::run(shell("exec 2>&1; " + line), "");
  if (result.exitCode == 0 || compilerOutput.empty()) compilerOutput = result.output;
  return result.exitCode == 0;
}

void Solution::build() {
  if (source.empty()) return;
  const std::string runtime = std::string(language->runtime) + " " + language->options + " ";
  if (*language->compiler == '\0') {
    const bool fromRoot = needsRoot(*language, source);
    const std::string line =
        inFolder(fromRoot ? "/" : "", runtime + shellQuote(fromRoot ? absolute(source) : source));
    command_ = shell(line), replay = forReplay(line);
    return;
  }
  for (const Language* const first = language; !compile(); ++language)
    if (language->extensions != std::string(language[1].extensions)) {
      language = first;
      throw CompileError(compilerOutput);
    }
  product_ = stemOf(source) + (isNative() ? "" : "-classes");
  const std::string built = productPath(), kept = shellQuote(forCaller(folder_ + "/" + product_));
  if (!isNative() && !exists(built + "/Main.class"))
    throw CompileError("BOJ runs a class named Main, in no package, and this file has none");
  command_ = isNative() ? Strings{built} : shell(runtime + "-cp " + shellQuote(built) + " Main");
  replay = isNative() ? kept : runtime + "-cp " + kept + " Main";
}

std::string Solution::describe() const {
  if (source.empty())
    return "'" + given_ + "' as it is" +
           (language->isNative() ? "" : std::string(", with ") + language->name + "'s allowances");
  const std::string how = isNative() ? wordsOf(language->compiler).at(0) + " -O2 " + language->flags
                                     : language->runtime;
  return given_ + " as " + language->name + " (" + how +
         (language == &kLanguages[1] ? "; it does not build as C++17)" : ")");
}

Run Solution::run(const std::string& input, Limits limits) const {
  Run result = ::run(command_, input, limits);
  if (command_[0] == "/bin/sh" && result.exitCode > 128 && result.exitCode < 160)
    result.signal = result.exitCode - 128;  // the shell's way to report one
  if (!source.empty() || result.exitCode <= 0 || !result.output.empty() ||
      contains(result.errors, "\tat "))
    return result;
  // A command that never got as far as the user's code.
  const bool shellFailed = result.exitCode == 126 || result.exitCode == 127;
  for (const std::string& line : split(result.errors, "\n"))
    for (const char* sign : {"ClassNotFoundException", "NoClassDefFoundError", "can't open file",
                             "access jarfile", "Cannot find module"})
      if (contains(line, sign) || (shellFailed && contains(line, "sh: ")))
        throw std::runtime_error("cannot start '" + given_ + "': " + line);
  return result;
}

Run Solution::runOnSmallStack(const std::string& input) const {
  Strings command = command_;
  const std::size_t at = command.back().find("-Xss512m");
  if (at == std::string::npos) return {};
  command.back().replace(at, 8, "-Xss4m");
  return ::run(command, input, language->limits);
}
