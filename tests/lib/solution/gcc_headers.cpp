#include "gcc_headers.h"

#include "../base/files.h"

namespace {

// In GCC nearly every header has max, fill, begin and their kin, but not sort. The last header here
// is in support/.
constexpr const char* kBasics = "algorithm iterator typeinfo utility gcc_extensions.h";

struct BroughtAlong {
  std::string by;  // any of these headers
  std::string always;
  std::string sinceCpp17{};
  std::string underLibcxx = kBasics;  // whole headers, where any GCC brings only a part of each
};

// Only what g++ 12, GCC 16 or libc++ 19 was seen to lack, with the headers that solutions include.
std::vector<BroughtAlong> broughtAlongInGcc11() {
  const std::string ofTuple = "array tuple utility ";
  const std::string ofString = "cctype cerrno cstdint cstdio cstdlib string time.h ";
  const std::string ofFunctional = ofTuple + "algorithm cstdlib functional unordered_map vector";
  const std::string ofRegex = "algorithm bitset cstring iterator map sstream stack";
  const std::string ofAll = "cassert csignal forward_list mutex regex thread unistd.h valarray";
  return {
      {"algorithm valarray", "algorithm cstdlib utility", ofFunctional},
      {"functional", ofTuple, ofFunctional},
      {"map tuple unordered_map unordered_set", ofTuple},
      {"memory", ofTuple + "cwchar stdint.h time.h"},
      {"chrono deque forward_list limits list queue set stack vector", ""},
      {"array", "utility"},
      {"optional variant", "", "utility"},
      {"string_view", "", "cstdint"},
      {"bitset complex random string", ofString},
      {"fstream ios iostream istream ostream sstream", ofString},
      {"stdexcept", ofString},
      {"iterator", ofString + "stdexcept streambuf"},
      {"iomanip", ofString + ofTuple + "memory sstream"},
      {"regex", ofString + ofTuple + ofRegex, ofFunctional},
      {"cmath math.h", "cmath cstdlib"},
      {"stdlib.h", "cstdlib", "", "cstddef"},
      {"cassert cctype cfloat cinttypes climits cstdint", "", "", "cstddef"},
      {"cstdio cstdlib cstring ctime", "", "", "cstddef"},
      {"bits/stdc++.h", ofAll, "any"},
  };
}

std::string broughtAlongInGcc14(const std::string& header, const BroughtAlong& inGcc11) {
  if (header == "bits/stdc++.h") return inGcc11.always + " " + inGcc11.sinceCpp17;
  if (header == "iostream") return "algorithm array tuple";
  return isAmong(header, split("deque queue set stack string vector")) ? "tuple" : "";
}

std::string includeLines(const std::string& headers) {
  std::string lines;
  for (const std::string& header : split(headers)) lines += "#include <" + header + ">\n";
  return lines;
}

// It adds nothing when the library includes it: that could close a cycle among its headers.
std::string standInFor(const std::string& header, const BroughtAlong& brought) {
  std::string text = "#include_next <" + header + ">\n";
  text += "#if __INCLUDE_LEVEL__ == 1\n";
  text += "#if __cplusplus > 202002L\n" + includeLines(broughtAlongInGcc14(header, brought));
  text +=
      "#elif __cplusplus >= 201703L\n" + includeLines(brought.always + " " + brought.sinceCpp17);
  text += "#else\n" + includeLines(brought.always) + "#endif\n";
  text += "#ifdef _LIBCPP_VERSION\n" + includeLines(brought.underLibcxx) + "#endif\n";
  return text + "#endif\n";
}

}  // namespace

void writeHeadersAsAtBoj(const std::string& folder) {
  makeFolder(folder + "/bits");
  for (const BroughtAlong& brought : broughtAlongInGcc11()) {
    for (const std::string& header : split(brought.by)) {
      writeFile(folder + "/" + header, standInFor(header, brought));
    }
  }
}
