// All that the judge, the benchmark and the tests know about a problem.
#pragma once

#include "grid.h"
#include "text.h"

// A generated input, named for what it stresses.
struct Workload {
  const char* name;
  Grids (*generate)(Random&);
};

struct Problem {
  std::string name;
  std::string removable;                       // the symbols that shrinking may turn into '.'
  std::string (*format)(const Grids&);         // as clean judge input
  bool (*isValid)(const Grid&);                // and within the judge's limits
  int (*answer)(const Grid&);                  // found without the solver
  std::string (*picture)(const Grid&);         // why the answer is what it is
  Grids (*randomInput)(Random&, int percent);  // tiny at 0, up to the limits at 99
  std::vector<Workload> worstCases, benchmarks;

  bool allValid(const Grids& grids) const {
    return std::all_of(grids.begin(), grids.end(), isValid);
  }

  std::string expectedOutput(const Grids& grids) const {
    std::string output;
    for (const Grid& grid : grids) output += std::to_string(answer(grid)) + "\n";
    return output;
  }
};

// The inverse of Problem::format, for the committed cases, which are clean.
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
