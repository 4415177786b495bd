#include "diagnosis.h"

#include "files.h"

namespace {

// The number that follows `mark` in the text, or 0.
int numberAfter(const std::string& text, const std::string& mark) {
  return contains(text, mark) ? std::max(std::atoi(after(text, mark).c_str()), 0) : 0;
}

// A line number in the form "PATH:12". The whole path must match: e.py is not queue.py.
int lineAfterPath(const std::string& text, const Program& program) {
  if (!program.solution().isSource) return 0;
  for (const char* const opening : {" ", "(", "file://"}) {
    const int line = numberAfter(" " + text, opening + program.pathInTraces() + ":");
    if (line > 0) return line;
  }
  return 0;
}

bool namesException(const std::string& line) {
  const std::string firstWord = line.substr(0, line.find_first_of(" \t:"));
  return containsAny(firstWord, {"Error", "Exception"});
}

// ---- One parser for each kind of trace ----------------------------------------------------------

struct Frame {
  std::string text;
  int line;  // 0 unless it is in the user's file
  bool isLibrary;
};

struct Trace {
  std::string exception;
  std::vector<Frame> frames;  // the innermost first
};

//   Exception in thread "main" java.lang.NullPointerException
//       at Main.solve(Main.java:12)
Trace javaTrace(const Strings& lines, const Program& program) {
  Trace trace;
  for (const std::string& line : lines) {
    if (trace.exception.empty()) {
      if (contains(line, "Exception in thread \"")) trace.exception = after(line, "\" ");
    } else if (startsWith(line, "\tat ")) {
      const bool isLibrary = startsWith(line, "\tat java.");
      const int number = numberAfter(line, "(" + program.entry().fileName + ":");
      trace.frames.push_back({line, isLibrary ? 0 : number, isLibrary});
    }
  }
  return trace;
}

//     File "/home/a.py", line 12, in solve
//   IndexError: list index out of range
Trace pythonTrace(const Strings& lines, const Program& program) {
  Trace trace;
  for (const std::string& line : lines) {
    if (startsWith(line, "  File \"")) {
      const int number = numberAfter(line, "\"" + program.pathInTraces() + "\", line ");
      trace.frames.push_back({line, number, contains(line, "/lib/")});
    } else if (!trace.frames.empty() && namesException(line)) {
      trace.exception = line;
    }
  }
  std::reverse(trace.frames.begin(), trace.frames.end());
  return trace;
}

//   /home/a.js:12
//   TypeError: Cannot read properties of null
//       at solve (/home/a.js:12:5)
// A syntax error has no frame in the user's file, but only that heading.
Trace nodeTrace(const Strings& lines, const Program& program) {
  Trace trace;
  int headingLine = 0;
  for (const std::string& line : lines) {
    if (trace.exception.empty()) {
      headingLine = std::max(headingLine, lineAfterPath(line, program));
      if (namesException(line)) trace.exception = line;
    } else if (startsWith(line, "    at ")) {
      trace.frames.push_back({line, lineAfterPath(line, program), contains(line, "node:")});
    }
  }
  if (headingLine > 0) trace.frames.push_back({"", headingLine, false});
  return trace;
}

Clue clueFrom(const Trace& trace, const Program& program) {
  for (const Frame& frame : trace.frames) {
    if (frame.line > 0) return {trace.exception, frame.line};
    if (!program.solution().isSource && !frame.isLibrary) {
      return {trace.exception, 0, withoutIndent(frame.text)};
    }
  }
  return {trace.exception};
}

// What a line of a checked build's stderr reports, or "".
std::string findingIn(const std::string& line) {
  const std::string address = "ERROR: AddressSanitizer: ";
  if (contains(line, address)) return before(after(line, address), " ");  // addresses follow
  for (const char* const mark : {": runtime error: ", "what():  "}) {
    if (contains(line, mark)) return after(line, mark);
  }
  for (const char* const mark : {": Assertion ", ": assertion "}) {
    if (contains(line, mark)) return "Assertion " + after(line, mark);
  }
  return "";
}

// ---- The source itself --------------------------------------------------------------------------

// Roughly so: it knows nothing of string literals. The lines keep their numbers.
Strings linesWithoutComments(std::string text) {
  std::size_t start = text.find("/*");
  while (start != std::string::npos) {
    const std::size_t end = std::min(text.find("*/", start + 2), text.size());
    for (std::size_t at = start; at < end; ++at) {
      if (text[at] != '\n') text[at] = ' ';
    }
    start = text.find("/*", end + 2);
  }
  Strings lines = linesOf(text);
  for (std::string& line : lines) line = withoutIndent(before(line, "//"));
  return lines;
}

// The first line that opens a file, and is neither a comment nor under an #if. 0 if there is none.
int firstOpenerIn(const Program& program) {
  const Strings lines = linesWithoutComments(program.text());
  int openIfs = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string& line = lines[i];
    if (startsWith(line, "#if")) ++openIfs;
    if (startsWith(line, "#endif")) --openIfs;
    if (openIfs > 0 || startsWith(line, "#") || contains(line, "dev/stdin")) continue;
    if (containsAny(line, program.language().habits.silentFileOpeners)) return int(i) + 1;
  }
  return 0;
}

}  // namespace

int countErrors(const std::string& compilerOutput) {
  int count = 0;
  for (const std::string& line : linesOf(compilerOutput)) {
    if (containsAny(line, {"error:", "Error:"})) ++count;
  }
  return count;
}

Strings warningsOf(const Program& program) {
  Strings serious;
  Strings unused;
  for (const std::string& line : linesOf(program.compilerOutput())) {
    if (!contains(line, ": warning: ") || contains(line, "-Wsign-compare")) continue;
    const std::string path = before(line, ":");
    const std::string warning = fileNameOf(path) + line.substr(path.size());
    Strings& kind = contains(line, "-Wunused") ? unused : serious;
    kind.push_back(warning);
  }
  return serious + unused;
}

std::optional<Clue> exceptionIn(const std::string& errors, const Program& program) {
  const Strings lines = split(errors, "\r\n");
  for (const auto parse : {javaTrace, pythonTrace, nodeTrace}) {
    const Trace trace = parse(lines, program);
    if (!trace.exception.empty() && !trace.frames.empty()) return clueFrom(trace, program);
  }
  return std::nullopt;
}

bool isStackOverflow(const Clue& clue) {
  return containsAny(clue.what,
                     {"StackOverflow", "RecursionError", "call stack size", "stack-overflow"});
}

std::optional<Clue> sanitizerReportIn(const std::string& errors, const Program& program) {
  std::optional<Clue> clue;
  for (const std::string& line : linesOf(errors)) {
    if (!clue && !findingIn(line).empty()) clue = Clue{findingIn(line)};
    if (clue && clue->line == 0) clue->line = lineAfterPath(line, program);
  }
  return clue;
}

int lineThatOpensFile(const std::string& errors, const Program& program) {
  const std::optional<Clue> exception = exceptionIn(errors, program);
  if (!exception) return firstOpenerIn(program);
  const bool isAboutFile = containsAny(exception->what, {"FileNotFound", "NoSuchFile", "ENOENT"});
  return isAboutFile ? exception->line : 0;
}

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
