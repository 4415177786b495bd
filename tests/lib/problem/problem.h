// All that the tools and the tests know about a problem.
#pragma once

#include "../base/text.h"
#include "grid.h"
#include "random.h"

enum class Scale { kSmall, kLarge };  // a small input is one that most slow solutions can finish
enum class Probe { kNo, kYes };       // whether the sanitizers see it

// Generated inputs, named for what they stress. `index` counts from 0 to count - 1.
struct Workload {
  const char* name;
  Grids (*generate)(Random&, int index);
  int count = 1;
  Scale scale = Scale::kLarge;
  Probe probe = Probe::kNo;  // for its last input
  const char* shape = "";    // in words, where its size does not say it all
};

// A special case, which a solution may get wrong on its own.
struct Trait {
  const char* name;
  bool (*holdsFor)(const Grid&, int answer);
  bool isInContest = false;  // whether any grid in the contest's data has it
};

enum class Load { kLight, kHeavy };

// Pairs of inputs that tell the problem's classic slow method from the sound ones. The two of a
// pair have one size and differ in one thing, and each pair is more work than the one before it.
struct GrowthTest {
  std::string growth;   // what follows "its time grows"
  std::string terrain;  // what follows "the shape of the"
  int pairs = 0;
  Grids (*generate)(int pair, Load) = nullptr;
  std::string (*describe)(const Grids&, int firstAnswer) = nullptr;

  // The heavy input's time over the light one's.
  double levelUpTo = 0;  // so little that it speaks against the slow method
  double mildUpTo = 0;   // too little for a larger pair to be steep
  double steepFrom = 0;

  Strings causesIfSteep;
  Strings causesIfUneven;  // if a grid's shape decides what a cell costs; none if that is not asked
  Strings causesThatExplode;  // on the open grid, or on the light input
  Strings otherCauses;
};

// On a tiny input, a program could try every order in an instant.
constexpr int kTinyCells = 25;
constexpr std::size_t kTinyPieces = 5;

struct Problem {
  std::string name;
  std::string number;  // at BOJ
  std::string gridNoun;
  std::string endMark;  // the last line of every input, if there is such a line

  std::string (*format)(const Grids&) = nullptr;     // as clean judge input
  std::string (*whyInvalid)(const Grid&) = nullptr;  // "" if it is valid and within BOJ's limits
  int (*answer)(const Grid&) = nullptr;              // found without the solver
  std::string (*picture)(const Grid&) = nullptr;     // why the answer is what it is

  // For shrinking.
  std::string pieces;     // these may move
  std::string removable;  // these may turn to '.'
  std::vector<Trait> traits;

  // For the report.
  std::string (*summarise)(const Grids&) = nullptr;  // as in "a lake of 2 x 3"
  int largestSide = 0;     // if the work grows with the size of one grid; otherwise 0
  std::string tinyInputs;  // in words
  Grid openGrid;  // next to no work, unless a search goes along each of its countless paths
  std::string walkingEveryPath;  // that cause in words, if it can be too slow on a tiny input
  GrowthTest growthTest;
  Strings usualCausesOfMemoryUse;
  std::string plainSolution;

  std::vector<Workload> likeContest;  // the heaviest input comes last
  std::vector<Workload> extremes;
  std::vector<Workload> benchmarks;  // the first is like the contest's

  bool allValid(const Grids& grids) const {
    const auto isValid = [&](const Grid& grid) { return whyInvalid(grid).empty(); };
    return !grids.empty() && std::all_of(grids.begin(), grids.end(), isValid);
  }

  bool isTiny(const Grids& grids) const {
    int cells = 0;
    for (const Grid& grid : grids) {
      cells += areaOf(grid);
      if (cells > kTinyCells || findAll(grid, pieces).size() > kTinyPieces) return false;
    }
    return true;
  }
};

// The inverse of Problem::format, for clean input.
inline Grids splitGrids(const std::string& input) {
  Grids grids;
  bool startsGrid = true;
  for (const std::string& word : split(input)) {
    const bool isSize = word[0] >= '0' && word[0] <= '9';
    if (!isSize) {
      if (startsGrid) grids.emplace_back();
      grids.back().push_back(word);
    }
    startsGrid = isSize;
  }
  return grids;
}

inline int areaOfFirstGrid(const std::string& input) { return areaOf(splitGrids(input).at(0)); }

// Its first grid is within a tenth of the most cells that there can be.
inline bool isFullSize(const Problem& problem, const std::string& input) {
  const int side = problem.largestSide;
  return side > 0 && areaOfFirstGrid(input) > 0.9 * side * side;
}
