#include "java_entry.h"

namespace {

std::size_t pastClosingQuote(const std::string& text, std::size_t at, const std::string& quote) {
  while (at < text.size() && text.compare(at, quote.size(), quote) != 0) {
    at += text[at] == '\\' ? 2 : 1;
  }
  return at + quote.size();
}

// A token is a comment, a literal, a name or any one other byte.
std::size_t endOfToken(const std::string& text, std::size_t at) {
  const std::string start = text.substr(at, 3);
  if (startsWith(start, "//")) return pastMark(text, at, "\n");
  if (startsWith(start, "/*")) return pastMark(text, at + 2, "*/");
  for (const std::string quote : {R"(""")", "\"", "'"}) {
    if (startsWith(start, quote)) return pastClosingQuote(text, at + quote.size(), quote);
  }
  if (!isPartOfName(text[at])) return at + 1;
  while (at < text.size() && isPartOfName(text[at])) ++at;
  return at;
}

// Only the names, the braces and the semicolons.
Strings outlineOf(const std::string& text) {
  Strings tokens;
  std::size_t at = 0;
  while (at < text.size()) {
    const std::size_t end = endOfToken(text, at);
    const std::string token = text.substr(at, end - at);
    if (isPartOfName(token[0]) || isAmong(token, {"{", "}", ";"})) tokens.push_back(token);
    at = end;
  }
  return tokens;
}

// The class that these words declare, or "".
std::string classDeclaredBy(const Strings& words) {
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    if (isAmong(words[i], {"class", "interface", "enum"})) return words[i + 1];
  }
  return "";
}

struct Declarations {
  std::string package;  // with a dot at its end, or empty
  std::string publicClass = "Main";
  Strings classesWithMain;
};

Declarations declarationsIn(const std::string& text) {
  Declarations found;
  Strings blocks;  // for each open brace, the class that it opens, or ""
  Strings words;   // since the last brace or semicolon
  for (const std::string& token : outlineOf(text)) {
    if (isPartOfName(token[0])) {
      words.push_back(token);
      continue;
    }
    const std::string statement = " " + join(words, " ") + " ";
    if (token == ";" && startsWith(statement, " package ")) {
      found.package = replaceAll(after(statement, " package "), " ", ".");
    }
    if (token == "{") {
      const std::string name = classDeclaredBy(words);
      const bool isMain = contains(statement, " void main ") && isAmong("static", words);
      if (isMain) found.classesWithMain.push_back(join(blocks, "$"));
      if (blocks.empty() && isAmong("public", words) && !name.empty()) found.publicClass = name;
      blocks.push_back(name);
    }
    if (token == "}" && !blocks.empty()) blocks.pop_back();
    words.clear();
  }
  return found;
}

std::string mainClassOf(const Declarations& found) {
  if (isAmong("Main", found.classesWithMain)) return "Main";
  if (isAmong(found.publicClass, found.classesWithMain)) return found.publicClass;
  return found.classesWithMain.empty() ? found.publicClass : found.classesWithMain[0];
}

}  // namespace

Entry javaEntryOf(const std::string& text) {
  const Declarations found = declarationsIn(text);
  const std::string name = found.package + mainClassOf(found);
  const bool isAsBojNeeds = name == "Main" && found.publicClass == "Main";
  return {found.publicClass + ".java", name, isAsBojNeeds};
}
