#include "diagnosis.h"

namespace {

// Where `text` has the user's file and a line number: "FILE:LINE", and that line of the file.
std::string placeIn(const std::string& text, const Solution& solution) {
  const std::string file = solution.source.substr(solution.source.rfind('/') + 1);
  for (const std::string& mark : {file + ":", file + "\", line ", std::string("(Main.java:")}) {
    const std::size_t at = text.find(mark);
    const int number = at == std::string::npos ? 0 : std::atoi(&text[at + mark.size()]);
    if (number <= 0 || file.empty()) continue;
    const std::string code = readFile(solution.source) + "\n";
    std::size_t start = 0;
    for (int line = 1; line < number && start < code.size(); ++line)
      start = code.find('\n', start) + 1;
    start = std::min(code.find_first_not_of(" \t", start), code.size());
    return "  at " + file + ":" + std::to_string(number) + "\n  " +
           excerpt(code.substr(start, code.find('\n', start) - start), 1);
  }
  return "";
}

std::string after(const std::string& text, const std::string& mark) {
  return contains(text, mark) ? text.substr(text.find(mark) + mark.size()) : text;
}

}  // namespace

std::string warningsOf(const Solution& solution) {
  std::string serious, style;
  for (const std::string& line : split(solution.isNative() ? solution.compilerOutput : "", "\n"))
    if (contains(line, ": warning: "))
      (contains(line, "-Wsign-compare") || contains(line, "-Wunused") ? style : serious) +=
          line.substr(line.rfind('/', line.find(':')) + 1) + "\n";
  return (serious + style).empty() ? "" : "The compiler warns:\n" + excerpt(serious + style, 8);
}

std::string exceptionIn(const std::string& errors, const Solution& solution) {
  Strings lines = split(errors, "\r\n");
  // Python prints the innermost frame last and the exception after it; the others, the reverse.
  const bool isPython = contains(errors, "  File \"");
  if (isPython) std::reverse(lines.begin(), lines.end());
  const auto isFrame = [&](const std::string& line) {
    return isPython ? startsWith(line, "  File \"")
                    : startsWith(line, "\tat ") || startsWith(line, "    at ");
  };
  const auto name = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
    return line[0] > ' ' &&
           (contains(line, "Exception in thread") || contains(split(line, " :").at(0), "Error") ||
            contains(split(line, " :").at(0), "Exception"));
  });
  if (name == lines.end() || std::none_of(name, lines.end(), isFrame)) return "";
  std::string place;
  for (auto line = name; line != lines.end() && place.empty(); ++line) {
    if (!isFrame(*line)) continue;
    place = placeIn(*line, solution);
    const bool isLibrary =
        contains(*line, "java.") || contains(*line, "node:") || contains(*line, "/lib/");
    if (solution.source.empty() && !isLibrary)
      place = excerpt(line->substr(line->find_first_not_of(" \t")), 1);
  }
  if (place.empty()) place = placeIn(errors, solution);  // a syntax error has no frame of its own
  const bool isDeep = contains(*name, "StackOverflow") || contains(*name, "RecursionError") ||
                      contains(*name, "call stack size");
  return (isDeep ? "A stack overflow:\n" : "It threw:\n") +
         excerpt(after(*name, "Exception in thread \"main\" "), 1) + place;
}

Sanitizer::Sanitizer(const Solution& solution)
    : solution_(solution), binary_(solution.workFolder + "/sanitized") {
  // Garbage in local variables makes one that is never set show in the answer. Older compilers
  // lack that flag, and the file may need a later standard.
  std::string line = "false";
  for (const Language& row : kLanguages)
    for (const char* garbage : {" -ftrivial-auto-var-init=pattern", ""})
      if (solution.isNative() && hasExtension(solution.source, row.extensions))
        line += " || " + solution.nativeCommand(row, binary_) +
                " -Og -g -w -fsanitize=address,undefined -fno-sanitize-recover=all "
                "-D_GLIBCXX_ASSERTIONS" +
                garbage;
  isBuilt_ = std::async(std::launch::async, [line] { return run(shell(line), "").exitCode == 0; });
}

std::string Sanitizer::findingOn(const Test& test, const Run& plain) const {
  if (!isBuilt_.get()) return "";
  const Run result = run({"env", "ASAN_OPTIONS=detect_leaks=0:handle_abort=1",
                          "UBSAN_OPTIONS=print_stacktrace=1", binary_},
                         test.input, {3, 2048, solution_.language->limits.stackMegabytes});
  for (const std::string& line : split(result.errors, "\n")) {
    std::string finding;
    for (const char* mark : {": runtime error: ", "ERROR: AddressSanitizer: ", "what():  "})
      if (contains(line, mark)) finding = after(line, mark);
    if (contains(line, ": Assertion ")) finding = "a failed check, " + after(line, ": Assertion ");
    if (contains(finding, "size()")) finding = "an index out of range: " + finding;
    // Its frames are larger than the real ones, so it can overflow where the plain build does not.
    if (finding.empty() || (startsWith(finding, "stack-overflow") && plain.exitCode == 0)) continue;
    if (contains(line, "AddressSanitizer")) finding = split(finding).at(0);  // addresses follow
    return "A sanitizer build finds:\n" + excerpt(finding, 1) +
           placeIn(line + after(result.errors, line), solution_);
  }
  if (result.exitCode != 0 || plain.exitCode != 0 || result.output == plain.output) return "";
  return "Built with garbage in its unset variables, it prints something else. It may read a "
         "variable\nthat was never set.\n";
}
