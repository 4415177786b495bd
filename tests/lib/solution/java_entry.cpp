#include "java_entry.h"

#include "tokens.h"

namespace {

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
  for (const std::string& token : tokensOf(text)) {
    if (isPartOfName(token[0])) words.push_back(token);
    if (!isAmong(token, {"{", "}", ";"})) continue;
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
