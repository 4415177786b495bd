// The causes of slowness that come with a language, and how each shows in the code.
#pragma once

#include "../base/cause.h"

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

inline const Cause kSearchesList{
    "a list or a queue that is searched, as by 'in' or contains(): mark its cells in a table",
    searchesList};

inline const Cause kRemovesFirst{
    "ArrayList.remove(0) as a queue: use an ArrayDeque", [](const std::string& code) {
      return contains(code, "ArrayList") && contains(code, ".remove(0)");
    }};

inline const Cause kPopsFirst{"list.pop(0) as a queue: use collections.deque",
                              [](const std::string& code) { return contains(code, ".pop(0)"); }};

inline const Cause kShifts{"Array.shift() as a queue: keep an index to its head",
                           [](const std::string& code) { return contains(code, ".shift()"); }};

inline const Cause kLacksPypy{"Python 3 itself: use PyPy, which is pypy3 here and PyPy3 at BOJ"};
