// The judge's inputs: valid, in their stages, out to every extreme, and the same everywhere.
#include <set>

#include "../../lib/judge/traits.h"
#include "judging.h"

namespace {

using Coverage = std::set<std::string>;  // what the inputs have, in words

const Strings kCornerNames{" top left", " top right", " bottom left", " bottom right"};

void addCoverage(const Grid& grid, const std::string& answer, Coverage& covered) {
  const std::string size = std::to_string(heightOf(grid)) + "x" + std::to_string(widthOf(grid));
  covered.insert(size);
  covered.insert("answer " + answer);
  covered.insert("dirt " + std::to_string(countAll(grid, '*')));
  const std::string corners{grid.front().front(), grid.front().back(), grid.back().front(),
                            grid.back().back()};
  for (int i = 0; i < 4; ++i) covered.insert(size + " " + corners[i] + kCornerNames[i]);
  if (startsWith(grid[0], "LLX")) covered.insert(size + " with both swans in one corner");
}

void addCoverage(const Test& test, Coverage& covered) {
  const Grids grids = splitGrids(test.input);
  const Strings answers = split(test.expected);
  covered.insert(counted(grids.size(), "grid"));
  for (std::size_t i = 0; i < grids.size(); ++i) addCoverage(grids[i], answers.at(i), covered);
}

// The answers 250 and 476 are the longest leg and route that a random search of rooms found.
Strings extremesOf(const Problem& problem) {
  Strings extremes{"1x1",       "1x20",      "20x1",       "dirt 0",    "dirt 10",
                   "100 grids", "answer -1", "answer 250", "answer 476"};
  Strings inEachCorner{"20x20 o", "20x20 *", "7x20 o", "7x20 *"};
  if (isLake(problem)) {
    extremes = {"1x2",      "1x1500",      "1500x1",
                "answer 0", "answer 1499", "1500x1500 with both swans in one corner"};
    inEachCorner = {"1500x1500 L"};
  }
  for (const std::string& piece : inEachCorner) {
    for (const std::string& corner : kCornerNames) extremes.push_back(piece + corner);
  }
  return extremes;
}

void checkGenerated(const Problem& problem, const Test& test, Stage stage) {
  const Grids grids = splitGrids(test.input);
  check(test.name + " is valid", problem.allValid(grids));
  const auto isUnlikeContest = [&](const Trait& trait) {
    return !trait.isInContest && hasTrait(test, trait);
  };
  const bool isOrdinary =
      std::none_of(problem.traits.begin(), problem.traits.end(), isUnlikeContest);
  if (stage == Stage::kLikeContest) check(test.name + " is ordinary", isOrdinary);
  Strings programs{built(problem.name)};
  if (isThorough()) programs = programs + plainSolutions(problem);
  for (const std::string& program : programs) {
    checkRun(program + " " + test.name, run({program}, test.input), test.expected);
  }
}

const Group kInputs("the judge's inputs", [](const Problem& problem) {
  const std::string folder = freshFolder();
  const Run written = run({built("write_cases"), problem.number, "1", folder});
  const Strings files = listFiles(folder + "/" + problem.name + "/*.in");
  const Plan plan = testPlan(problem, 1);
  checkShows("make cases", written, 0, {"Wrote " + counted(plan.size(), "input")});

  const Strings cases = caseNames(problem);
  Coverage covered;
  std::string hashes;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    const std::string path = folderOf(files.at(i)) + "/" + stemOf(files[i]);
    const Test test{plan[i].name, readFile(path + ".in"), readFile(path + ".out")};
    const std::string stage = plan[i].stage == Stage::kLikeContest ? "stage1-" : "stage2-";
    checkHolds("its name has its stage", stemOf(files[i]), {stage, test.name});
    addCoverage(test, covered);
    if (isAmong(test.name, cases)) continue;
    checkGenerated(problem, test, plan[i].stage);
    hashes += std::to_string(hashOf(test.input));
  }
  for (const std::string& extreme : extremesOf(problem)) {
    check(problem.name + " inputs include " + extreme, covered.count(extreme) > 0);
  }
  checkEqual(problem.name + " seed 1 gives the pinned inputs", std::to_string(hashOf(hashes)),
             isLake(problem) ? "1750799931628345192" : "4418905016972122671");
});

const Group kSeeds("seeds", [](const Problem& problem) {
  const std::string usual = testNamed("random-3", testPlan(problem, 1)).input;
  check("SEED picks the inputs", testNamed("random-3", testPlan(problem, 2)).input != usual);
  Problem withMore = problem;
  withMore.likeContest.push_back({"more", problem.likeContest[0].generate});
  check("a new workload changes no other",
        testNamed("random-3", testPlan(withMore, 1)).input == usual);
});

}  // namespace
