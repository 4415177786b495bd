#include "tokens.h"

namespace {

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
  if (startsWith(start, hasCommentsOfC ? "//" : "#")) return text.find('\n', at);
  const bool opensBlock = hasCommentsOfC && startsWith(start, "/*");
  if (opensBlock) return std::min(text.find("*/", at + 2), text.size()) + 2;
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
  for (std::size_t at = 0; at < text.size(); at += tokens.back().size()) {
    tokens.push_back(text.substr(at, endOfToken(text, at, hasCommentsOfC) - at));
  }
  return tokens;
}

bool isComment(const std::string& token) { return token.size() > 1 && contains("/#", {token[0]}); }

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
