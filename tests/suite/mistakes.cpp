// Each classic mistake earns the verdict that its second line states, on the input stated there.
#include "../lib/solution.h"
#include "../lib/verdict.h"
#include "judging.h"

namespace {

Test plannedTest(const Problem& problem, const std::string& name) {
  for (const PlannedTest& planned : testPlan(problem, 1))
    if (planned.name == name) return planned.make();
  throw std::runtime_error("the judge has no input named " + name);
}

const Group kMistakes("mistakes", [](const Problem& problem) {
  const Strings readme = split(readFile("README.md"), "\n");
  const Strings files = listFiles("tests/" + problem.name + "/mistakes/*");
  check(problem.name + " has mistakes", !files.empty());
  for (const std::string& file : files) {
    const std::string claim = split(readFile(file), "\n").at(1), name = split(claim).back();
    const std::size_t start = claim.find(": ") + 2;
    const std::string verdict = claim.substr(start, claim.find(',') - start);
    check(file + " is in the README's table",
          std::any_of(readme.begin(), readme.end(), [&](const std::string& line) {
            return contains(line, file) && contains(line, verdict) && contains(line, name);
          }));
    if (!isThorough()) continue;  // building them all takes a while
    const std::string edit = "sed -f " + file + " tests/" + problem.name + "/textbook.cpp";
    const std::string source =
        contains(file, ".sed") ? fileOf("a.cpp", run(shell(edit), "").output) : file;
    Solution solution(source, freshFolder());
    solution.build();
    // Only the slow ones meet the clock, and they miss the limit many times over.
    const Limits limits = verdict == "time limit" ? solution.language->limits : kGenerous;
    const Test test = plannedTest(problem, name);
    check(file,
          verdict == nameOf(verdictOn(solution.run(test.input, limits), test.expected, limits)));
    checkShows(file + " fails first in that way",
               Judge{problem.name, verdict == "time limit" ? "" : "30"}(solution.productPath()), 1,
               {"\n" + verdict});
  }
});

const Group kTranscript("the README's judge transcript", [] {
  const std::string command = "make judge PROBLEM=robot_cleaner SOLUTION=",
                    readme = readFile("README.md");
  const std::size_t start = readme.find("$ " + command) + 2 + command.size(),
                    end = readme.find('\n', start);
  check("the README's transcript names a file", exists(readme.substr(start, end - start)));
  if (!isThorough()) return;
  if (!isInstalled("g++")) return skip("the README's transcript, for want of g++");
  const Judge judge{"robot_cleaner", ""};
  std::string shown =
      run(shell("unset CXX; " + judge.line(readme.substr(start, end - start))), "").output;
  while (contains(shown, judge.folder))
    shown.replace(shown.find(judge.folder), judge.folder.size(), "build");
  const std::string printed = readme.substr(end + 1, readme.find("```", end) - end - 1);
  check("the README's judge transcript is current", printed == shown, diff(printed, shown));
});

}  // namespace
