// The signs of a list that is searched, in any language. They are a match of text, and can miss.
#pragma once

#include "../base/text.h"

// The names that are made, or added to, as a list is and a set is not.
inline Strings namesOfLists(const std::string& code) {
  Strings names;
  for (const char* const sign : {".append(", ".push", "=new Array", "=new LinkedList"}) {
    for (auto end = code.find(sign); end != std::string::npos; end = code.find(sign, end + 1)) {
      std::size_t start = end;
      while (start > 0 && isPartOfName(code[start - 1])) --start;
      if (start < end) names.push_back(code.substr(start, end - start));
    }
  }
  return names;
}

// The code is as compactCodeOf gives it.
inline bool searchesList(const std::string& code) {
  const Strings lines = linesOf(code);
  for (const std::string& name : namesOfLists(code)) {
    const Strings calls{name + ".contains(", name + ".includes(", name + ".some(",
                        "find(" + name + ".begin()"};
    if (containsAny(code, calls)) return true;
    const std::string inList = "in " + name;
    const Strings tests{inList + ":", inList + ")", inList + " "};
    for (const std::string& line : lines) {
      if (containsAny(line, tests) && !contains(line, "for")) return true;
    }
  }
  return false;
}
