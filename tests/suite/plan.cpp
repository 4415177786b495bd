// The judge's inputs: valid, in their stages, out to every extreme, and the same everywhere.
#include <set>

#include "judging.h"

namespace {

// What a grid covers, in words.
Strings traitsOf(const Grid& grid, int answer) {
  const std::string size = std::to_string(heightOf(grid)) + "x" + std::to_string(widthOf(grid));
  Strings traits{size, "answer " + std::to_string(answer),
                 "dirt " + std::to_string(heightOf(grid) > 20 ? 0 : countAll(grid, '*'))};
  for (const int row : {0, heightOf(grid) - 1})
    for (const int column : {0, widthOf(grid) - 1})
      traits.push_back(size + " " + grid[row][column] + (row == 0 ? " top" : " bottom") +
                       (column == 0 ? " left" : " right"));
  if (size == "1500x1500" && startsWith(grid[0], "LLX")) traits.push_back("swans in one corner");
  return traits;
}

const Group kInputs("the judge's inputs", [](const Problem& problem) {
  const bool isLake = &problem == &lakeProblem();
  const std::string folder = freshFolder();
  const Run exported = run({built("export"), problem.name, "1", folder}, "");
  const Strings files = listFiles(folder + "/" + problem.name + "/*.in");
  const auto plan = testPlan(problem, 1);
  checkShows("make cases", exported, 0, {"Wrote " + std::to_string(files.size()) + " inputs"});
  std::set<std::string> seen;
  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    const std::string input = readFile(files.at(i)),
                      answers = readFile(files[i].substr(0, files[i].size() - 2) + "out");
    const Grids grids = splitGrids(input);
    const bool isGenerated = !exists("tests/" + problem.name + "/cases/" + plan[i].name + ".in");
    check(files[i] + " is valid and in its stage",
          contains(files[i], plan[i].name) && problem.allValid(grids) &&
              (plan[i].stage == 2 || !isGenerated || problem.allOrdinary(grids)));
    if (isGenerated || isLake) checkRun(files[i], run({built(problem.name)}, input), answers);
    if (isThorough())
      checkRun(files[i] + ", textbook", run({built("tests/" + problem.name + "/textbook")}, input),
               answers);
    if (isGenerated)
      for (const char* next = input.c_str(); *next != 0; ++next)
        hash = hash * 1099511628211U + *next;
    seen.insert("grids " + std::to_string(grids.size()));
    for (std::size_t k = 0; k < grids.size(); ++k)
      for (const std::string& trait : traitsOf(grids[k], std::stoi(split(answers).at(k))))
        seen.insert(trait);
  }
  Strings extremes =
      isLake ? Strings{"1x2", "1x1500", "1500x1", "answer 0", "answer 1499", "swans in one corner"}
             : Strings{"1x1",       "1x20",      "20x1",       "dirt 0",    "dirt 10",
                       "grids 100", "answer -1", "answer 250", "answer 476"};
  for (const std::string corner : {" top left", " top right", " bottom left", " bottom right"})
    for (const std::string& piece :
         isLake ? Strings{"1500x1500 L"} : Strings{"20x20 o", "20x20 *", "7x20 o", "7x20 *"})
      extremes.push_back(piece + corner);
  for (const std::string& extreme : extremes)
    check(problem.name + " inputs include " + extreme, seen.count(extreme) > 0);
  check(problem.name + " seed 1 gives the pinned inputs",
        hash == (isLake ? 14221421030678782511U : 18176626409269264045U),
        std::to_string(hash) + "\n");
  check(problem.name + " SEED picks the inputs",
        testPlan(problem, 2)[4].make().input != plan[4].make().input);
});

}  // namespace
