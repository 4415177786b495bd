// All that the tools and the tests know about a problem.
#pragma once

#include "terrain.h"
#include "text.h"

// Generated inputs, named for what they stress. `index` counts from 0 to count - 1.
struct Workload {
  const char* name;
  Grids (*generate)(Random&, int index);
  int count = 1;
  bool isProbe = false;  // the sanitizers see its last input
};

struct Problem {
  std::string name;
  std::string pieces, removable;        // shrinking may move the first, and turn the second to '.'
  std::string (*format)(const Grids&);  // as clean judge input
  bool (*isValid)(const Grid&);         // and within the judge's limits
  int (*answer)(const Grid&);           // found without the solver
  std::string (*picture)(const Grid&);  // why the answer is what it is
  std::string (*oddity)(const Grid&);   // what no contest grid has; "" if it has no such thing
  bool (*isOrdinary)(const Grid&);      // not a special case, though it may be small
  bool (*isTrivial)(const Grids&);      // even the slowest method is done at once
  std::vector<Workload> likeContest, extremes, benchmarks;

  bool allValid(const Grids& grids) const {
    return !grids.empty() && std::all_of(grids.begin(), grids.end(), isValid);
  }
  bool allOrdinary(const Grids& grids) const {
    return std::all_of(grids.begin(), grids.end(), isOrdinary);
  }
};

// The inverse of Problem::format, for clean input.
inline Grids splitGrids(const std::string& input) {
  Grids grids;
  bool afterSize = false;
  for (const std::string& word : split(input)) {
    const bool isSize = word[0] >= '0' && word[0] <= '9';
    if (!isSize && (afterSize || grids.empty())) grids.emplace_back();
    if (!isSize) grids.back().push_back(word);
    afterSize = isSize;
  }
  return grids;
}
