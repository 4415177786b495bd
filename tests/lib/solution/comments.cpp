#include "comments.h"

namespace {

// A line of stars such as "//****" opens none.
std::size_t findBlockComment(const std::string& text, std::size_t from) {
  std::size_t slash = text.find('/', from);
  while (slash != std::string::npos && text[slash + 1] != '*') {
    const bool isLineComment = text[slash + 1] == '/';
    slash = text.find('/', isLineComment ? pastMark(text, slash, "\n") : slash + 1);
  }
  return slash;
}

std::string withoutBlockComments(std::string text) {
  std::size_t start = findBlockComment(text, 0);
  while (start != std::string::npos) {
    const std::size_t end = pastMark(text, start + 2, "*/");
    for (std::size_t at = start; at < end; ++at) {
      if (text[at] != '\n') text[at] = ' ';
    }
    start = findBlockComment(text, end);
  }
  return text;
}

}  // namespace

Strings linesWithoutComments(const Program& program) {
  const bool isLikeC = program.language().habits.hasCommentsOfC;
  Strings lines = linesOf(isLikeC ? withoutBlockComments(program.text()) : program.text());
  for (std::string& line : lines) line = withoutIndent(before(line, isLikeC ? "//" : "#"));
  return lines;
}

std::string compactCodeOf(const Program& program) {
  std::string code = "\n";
  for (const std::string& part : split(join(linesWithoutComments(program), "\n"), " \t\r")) {
    if (isPartOfName(code.back()) && isPartOfName(part[0])) code += ' ';
    code += part;
  }
  return code;
}
