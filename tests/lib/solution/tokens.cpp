#include "tokens.h"

namespace {

// Of the first `mark` from `at` on, or the end of the text.
std::size_t placeOf(const std::string& mark, const std::string& text, std::size_t at) {
  return std::min(text.find(mark, at), text.size());
}

// A quote that is never closed stands alone. Only a triple one may be closed on a later line.
std::size_t endOfLiteral(const std::string& text, std::size_t start, const std::string& quote) {
  std::size_t at = start + quote.size();
  while (at < text.size() && (text[at] != '\n' || quote.size() == 3)) {
    if (text.compare(at, quote.size(), quote) == 0) return at + quote.size();
    at += text[at] == '\\' ? 2 : 1;
  }
  return start + 1;
}

// It may lie past the end of the text.
std::size_t endOfToken(const std::string& text, std::size_t at, bool hasCommentsOfC) {
  const std::string start = text.substr(at, 3);
  if (startsWith(start, hasCommentsOfC ? "//" : "#")) return placeOf("\n", text, at);
  if (hasCommentsOfC && startsWith(start, "/*")) return placeOf("*/", text, at + 2) + 2;
  for (const std::string quote : {R"(""")", "'''", "\"", "'"}) {
    if (startsWith(start, quote)) return endOfLiteral(text, at, quote);
  }
  if (!isPartOfName(text[at])) return at + 1;
  const bool isNumber = std::isdigit(text[at] & 0xFF) != 0;  // as in 1'000
  while (isPartOfName(text[at]) || (isNumber && text[at] == '\'')) ++at;
  return at;
}

}  // namespace

Strings tokensOf(const std::string& text, bool hasCommentsOfC) {
  Strings tokens;
  std::size_t at = 0;
  while (at < text.size()) {
    const std::size_t end = endOfToken(text, at, hasCommentsOfC);
    tokens.push_back(text.substr(at, end - at));
    at = end;
  }
  return tokens;
}

// Outside a comment, a / or a # is a token of one byte.
bool isComment(const std::string& token) {
  const bool hasCommentMark = startsWith(token, "/") || startsWith(token, "#");
  return hasCommentMark && token.size() > 1;
}

Strings linesWithoutComments(const Program& program) {
  const Strings tokens = tokensOf(program.text(), program.language().habits.hasCommentsOfC);
  std::string code;
  for (const std::string& token : tokens) {
    const std::string lineEnds(std::count(token.begin(), token.end(), '\n'), '\n');
    code += isComment(token) ? " " + lineEnds : token;
  }
  Strings lines = linesOf(code);
  for (std::string& line : lines) line = withoutIndent(line);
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
