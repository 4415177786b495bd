#include "forgotten_headers.h"

#include "../base/utf8.h"
#include "tokens.h"

Strings commonHeaders() {
  return split(
      "algorithm array bitset cassert cctype cfloat chrono climits cmath cstddef cstdint cstdio "
      "cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map "
      "memory numeric queue random set sstream stack string tuple unordered_map unordered_set "
      "utility vector assert.h ctype.h limits.h math.h memory.h stdint.h stdio.h stdlib.h string.h "
      "time.h unistd.h");
}

// Only those that solutions to these two problems use, and that some other library gives unasked.
std::vector<NamesInGcc11> namesInGcc11() {
  const std::string withTuple =
      "algorithm functional iomanip map memory tuple unordered_map unordered_set";
  const std::string withSortInCpp20 =
      "bitset deque fstream iomanip iostream iterator memory queue random sstream stack string "
      "vector";
  return {
      {"cstring", "memset memcpy strlen strcmp strcpy", "memory.h string.h"},
      {"climits", "INT_MAX INT_MIN LLONG_MAX", "limits.h", "memory"},
      {"limits", "numeric_limits", "chrono cmath math.h random", "numeric"},
      {"cmath", "pow sqrt", "math.h random"},
      {"algorithm", "sort reverse next_permutation min_element max_element", "functional",
       withSortInCpp20},
      {"tuple", "tuple make_tuple tie", withTuple},
      {"array", "array", withTuple},
      {"vector", "vector", "algorithm functional queue random"},
      {"queue", "queue priority_queue", ""},
      {"stack", "stack", ""},
      {"deque", "deque", "queue stack"},
      {"bitset", "bitset", ""},
  };
}

bool NamesInGcc11::comeWith(const Strings& headers, bool isCpp20) const {
  Strings givers = Strings{header} + split(alsoIn);
  if (isCpp20) givers = givers + split(alsoInCpp20);
  const auto isGiver = [&](const std::string& included) { return isAmong(included, givers); };
  return std::any_of(headers.begin(), headers.end(), isGiver);
}

namespace {

// One under an #if counts too, as the other branch may be BOJ's.
Strings headersIncludedBy(const Program& program) {
  Strings headers;
  for (const std::string& line : linesWithoutComments(program)) {
    const std::string code = replaceAll(join(split(line), ""), "#import", "#include");
    if (contains(code, "#include")) headers.push_back(before(after(code, "#include<"), ">"));
  }
  return headers;
}

enum class Members { kToo, kStay };

// The text with a name that no library has in place of this one.
std::string renamed(const std::string& text, const std::string& name, Members members) {
  std::string result;
  std::string code;  // so far, without its comments and blanks
  for (const std::string& token : tokensOf(text)) {
    const bool isMember = endsWith(code, ".") || endsWith(code, "->");
    const bool stays = members == Members::kStay && isMember;
    if (token == name && !stays) result += "renamed_";
    result += token;
    if (!isComment(token) && !split(token).empty()) code += token;
  }
  return result;
}

// The compiler tells. A name of the user's own can be renamed, and one of the library's cannot.
bool needsFromLibrary(const Program& program, const std::string& name) {
  const std::string text = withoutBom(program.text());
  // As in cin.tie(0), a member may be the library's and need no header of its own.
  const std::string butForMembers = renamed(text, name, Members::kStay);
  if (butForMembers == text) return false;
  const std::string everywhere = renamed(text, name, Members::kToo);
  // Most headers of GCC 11 declare tuple, which is enough for a typedef that is never used.
  const std::string tuple = "namespace std { template <class...> class renamed_tuple; }\n";
  Strings tries{everywhere};
  if (butForMembers != everywhere) tries.push_back(butForMembers);
  if (name == "tuple") tries.push_back(tuple + everywhere);
  const auto builds = [&](const std::string& code) { return program.wouldCompile(code); };
  return std::none_of(tries.begin(), tries.end(), builds);
}

bool getsGcc11AtBoj(const Program& program) {
  return isAmong(program.language().name, {"C++14", "C++17", "C++20"});
}

}  // namespace

bool needsNewerFormat(const Program& program) {
  if (!getsGcc11AtBoj(program)) return false;
  return needsFromLibrary(program, "format") || needsFromLibrary(program, "format_to");
}

std::vector<ForgottenHeader> findForgottenHeaders(const Program& program) {
  if (!getsGcc11AtBoj(program)) return {};
  const Strings headers = headersIncludedBy(program);
  const auto isCommon = [](const std::string& header) { return isAmong(header, commonHeaders()); };
  if (!std::all_of(headers.begin(), headers.end(), isCommon)) return {};

  std::vector<ForgottenHeader> forgotten;
  for (const NamesInGcc11& row : namesInGcc11()) {
    if (row.comeWith(headers, program.language().name == "C++20")) continue;
    const Strings names = split(row.names);
    const auto isNeeded = [&](const std::string& name) { return needsFromLibrary(program, name); };
    const auto needed = std::find_if(names.begin(), names.end(), isNeeded);
    if (needed != names.end()) forgotten.push_back({row.header, *needed});
  }
  return forgotten;
}
