#include "gcc_14_names.h"

#include "tokens.h"

namespace {

// As a file spells them. With other arguments, a bare print is more often a typo or the user's own.
constexpr const char* kUsesOfNewNames =
    "<print> <format> <expected> <generator> <stacktrace> std::print( std::println( std::format( "
    "print(\"{ println(\" println(cout println(std format(\" format_to( to_underlying( byteswap( "
    "unreachable( views::zip views::zip_transform views::enumerate views::adjacent views::pairwise "
    "views::cartesian_product views::chunk views::chunk_by views::slide views::stride "
    "views::repeat views::join_with ranges::to ranges::contains ranges::find_last ranges::iota "
    "ranges::fold_left ranges::fold_left_first ranges::fold_right";

bool complainsOf(const std::string& name, const std::string& errors) {
  const std::string quoted = "'" + name + "'";
  const Strings byGcc{"error: " + quoted, "error: " + name + ": No such file"};
  const Strings byClang{"identifier " + quoted, quoted + " in namespace", quoted + " file"};
  return containsAny(errors, byGcc + byClang);
}

}  // namespace

std::string findNameTooNew(const Program& program, const std::string& errors) {
  const std::string code = compactCodeOf(program);
  for (const std::string& use : split(kUsesOfNewNames)) {
    std::string name = split(use, "<>(")[0];
    if (!contains(code, use) || !complainsOf(after(name, "::"), errors)) continue;
    const std::string header = startsWith(use, "<") ? use : "<bits/stdc++.h>";
    const std::string probe =
        "#include " + header + "\nusing namespace std;\nusing ::" + name + ";";
    if (!program.wouldCompile(probe)) return name;
  }
  return "";
}
