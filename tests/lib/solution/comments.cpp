#include "comments.h"

namespace {

std::string withoutBlockComments(std::string text) {
  std::size_t start = text.find("/*");
  while (start != std::string::npos) {
    const std::size_t end = std::min(text.find("*/", start + 2), text.size());
    for (std::size_t at = start; at < end; ++at) {
      if (text[at] != '\n') text[at] = ' ';
    }
    start = text.find("/*", end + 2);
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
