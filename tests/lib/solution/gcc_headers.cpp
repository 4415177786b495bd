#include "gcc_headers.h"

#include "../base/files.h"

namespace {

// In GCC nearly every header has max, fill, begin and their kin, but not sort. The last header here
// is in support/.
constexpr const char* kBasics = "algorithm iterator typeinfo utility gcc_extensions.h";

// Of all that <bits/stdc++.h> brings, these are not in the copy in support/, or not in GCC 16's.
constexpr const char* kRareOfAll =
    "cassert csignal forward_list mutex regex thread unistd.h valarray";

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
      {"bits/stdc++.h", kRareOfAll, "any"},
  };
}

struct BroughtAsCpp23 {
  std::string by;
  std::string headers;
};

// libstdc++ has sort in bits/stl_algo.h, and ranges::sort elsewhere.
std::vector<BroughtAsCpp23> tableOfGcc14() {
  const std::string ofContainers = "bit cstddef tuple ";
  const std::string ofString = ofContainers + "cctype cerrno cstdio cstdlib string string_view ";
  const std::string ofAlgorithm = "algorithm bit bits/stl_algo.h cstdlib optional ";
  const std::string ofStreams = ofString +
                                "array bits/stl_algo.h charconv cstdint ctime format limits locale "
                                "optional span stdexcept variant ";
  return {
      {"algorithm", ofAlgorithm},
      {"valarray", ofAlgorithm + "cmath limits"},
      {"array string_view", "bit"},
      {"deque forward_list list map set unordered_map unordered_set vector", ofContainers},
      {"queue", ofContainers + "deque vector"},
      {"stack", ofContainers + "deque"},
      {"functional", ofContainers + "array unordered_map vector"},
      {"bitset string", ofString},
      {"ios iterator stdexcept", ofString + "stdexcept"},
      {"random", ofString + "cmath cstdint limits numeric vector"},
      {"fstream iostream istream ostream sstream", ofStreams},
      {"iomanip", ofStreams + "sstream"},
      {"memory", ofStreams + "climits"},
      {"chrono", ofStreams + "iomanip sstream vector"},
      {"complex", ofStreams + "cmath sstream"},
      {"regex", ofStreams + "bitset deque sstream stack"},
      {"cmath math.h", "bit cmath limits"},
      {"stdlib.h", "cstdlib"},
      {"cinttypes", "cstdint"},
      {"bits/stdc++.h", ofStreams + kRareOfAll + " any expected numbers"},
  };
}

// An older library may lack some of them.
std::string includeLines(const std::string& headers) {
  std::string lines;
  for (const std::string& header : split(headers)) {
    lines += "#if __has_include(<" + header + ">)\n";
    lines += "#include <" + header + ">\n";
    lines += "#endif\n";
  }
  return lines;
}

// It adds nothing when the library includes it: that could close a cycle among its headers. As
// C++23, GCC 14 needs no help. Later ones do: 16 has dropped <cassert> from <bits/stdc++.h>.
std::string standInFor(const std::string& header, const BroughtAlong& brought) {
  std::string text = "#include_next <" + header + ">\n";
  text += "#if __INCLUDE_LEVEL__ == 1\n";
  text += "#if __cplusplus <= 202002L\n" + includeLines(brought.always);
  text += "#if __cplusplus >= 201703L\n" + includeLines(brought.sinceCpp17) + "#endif\n";
  text += "#elif _GLIBCXX_RELEASE != 14\n" + includeLines(broughtAlongInGcc14(header));
  text += "#endif\n";
  text += "#ifdef _LIBCPP_VERSION\n" + includeLines(brought.underLibcxx) + "#endif\n";
  return text + "#endif\n";
}

}  // namespace

Strings headersWithStandIns() {
  Strings headers;
  for (const BroughtAlong& brought : broughtAlongInGcc11()) headers = headers + split(brought.by);
  return headers;
}

std::string broughtAlongInGcc14(const std::string& header) {
  for (const BroughtAsCpp23& row : tableOfGcc14()) {
    if (isAmong(header, split(row.by))) return row.headers;
  }
  return "";
}

void writeHeadersAsAtBoj(const std::string& folder) {
  makeFolder(folder + "/bits");
  for (const BroughtAlong& brought : broughtAlongInGcc11()) {
    for (const std::string& header : split(brought.by)) {
      writeFile(folder + "/" + header, standInFor(header, brought));
    }
  }
}
