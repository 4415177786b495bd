#include "traces.h"

#include "../base/files.h"
#include "compiler_output.h"

namespace {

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

// ---- A build with sanitizers --------------------------------------------------------------------

// What a line of its stderr reports, or "".
std::string findingIn(const std::string& line) {
  const std::string address = "ERROR: AddressSanitizer: ";
  if (contains(line, address)) return before(after(line, address), " ");  // addresses follow
  if (contains(line, ": runtime error: ")) return after(line, ": runtime error: ");

  // In the words of libstdc++ and glibc.
  if (contains(line, "what():  ")) return after(line, "what():  ");
  if (contains(line, ": Assertion ")) return "Assertion " + after(line, ": Assertion ");

  // In the words of libc++ and macOS.
  if (contains(line, "uncaught exception of type ")) return "uncaught " + after(line, "of type ");
  if (contains(line, " assertion ") && contains(line, " failed: ")) return after(line, " failed: ");
  return startsWith(line, "Assertion failed: ") ? line : "";
}

// On macOS, a frame names the file without its folder.
int lineInSanitizersText(const std::string& text, const Program& program) {
  const int line = lineAfterPath(text, program);
  const bool isFrame = startsWith(withoutIndent(text), "#");
  if (line > 0 || !isFrame) return line;
  return numberAfter(text, " " + fileNameOf(program.pathInTraces()) + ":");
}

}  // namespace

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
    if (!clue && !findingIn(line).empty()) clue = Clue{withUsersNames(findingIn(line))};
    if (clue && clue->line == 0) clue->line = lineInSanitizersText(line, program);
  }
  return clue;
}
