// Valid lakes: random ones, the worst cases and the benchmark's families.
#pragma once

#include "../lib/problem.h"

namespace lake {

constexpr int kSide = 1500;  // the judge's limit

inline std::string format(const Grids& grids) {
  std::string text =
      std::to_string(heightOf(grids[0])) + " " + std::to_string(widthOf(grids[0])) + "\n";
  for (const std::string& row : grids[0]) text += row + "\n";
  return text;
}

inline bool isValid(const Grid& grid) {
  return heightOf(grid) <= kSide && widthOf(grid) <= kSide && findAll(grid, "L").size() == 2;
}

inline Grids swansInCorners(Grid grid) {
  grid.front().front() = grid.back().back() = 'L';
  return {grid};
}

// Any terrain, on at least two cells.
inline Grid randomLake(Random& random, int height, int width) {
  const int kind = random.below(10);
  Grid grid = kind == 0   ? maze(random, height, width, 'X')
              : kind == 1 ? corridor(height, width, 'X')
                          : noise(random, height, width, 'X',
                                  random.pick({0.2, 0.45, 0.6, 0.8, 0.9, 0.97, 0.995, 1.0}));
  if (random.below(4) == 0) {  // a band of solid ice
    const int first = random.below(height), last = random.between(first, height - 1);
    for (int row = first; row <= last; ++row) grid[row].assign(width, 'X');
  }
  if (random.below(4) == 0) return swansInCorners(grid)[0];
  scatter(random, grid, "LL", ".X");
  return grid;
}

inline Grids randomInput(Random& random, int percent) {
  const bool isThin = percent >= 80 && percent < 95;
  const int most = percent < 20 ? 4 : percent < 55 ? 10 : percent < 80 ? 40 : isThin ? kSide : 300;
  const int along = random.between(isThin ? 200 : 2, most),
            across = random.between(1, isThin ? 3 : most);
  return {random.below(2) == 0 ? randomLake(random, along, across)
                               : randomLake(random, across, along)};
}

inline Grids icy(Random& random, double share) {
  return swansInCorners(noise(random, kSide, kSide, 'X', share));
}
inline Grids frozen(Random& random) { return icy(random, 1); }
inline Grids ponds(Random& random) { return icy(random, 0.9995); }
inline Grids slush(Random& random) { return icy(random, 0.9); }
inline Grids half(Random& random) { return icy(random, 0.5); }
inline Grids openWater(Random& random) { return icy(random, 0); }
inline Grids iceMaze(Random& random) { return swansInCorners(maze(random, kSide, kSide, 'X')); }

// One swan roams; the other is deep in a frozen quarter.
inline Grids moat(Random& random) {
  Grid grid = noise(random, kSide, kSide, 'X', 0.35);
  for (int row = kSide / 2; row < kSide; ++row)
    grid[row].replace(kSide / 2, kSide / 2, kSide / 2, 'X');
  return swansInCorners(grid);
}

inline std::vector<Workload> benchmarks() {
  return {{"frozen", frozen},  {"ponds", ponds},  {"slush", slush}, {"half", half},
          {"open", openWater}, {"maze", iceMaze}, {"moat", moat}};
}

inline std::vector<Workload> worstCases() {
  return {{"longest row", [](Random&) { return swansInCorners(filled(1, kSide, 'X')); }},
          {"longest column", [](Random&) { return swansInCorners(filled(kSide, 1, 'X')); }},
          {"open", openWater},
          {"corridor", [](Random&) { return swansInCorners(corridor(kSide - 3, kSide, 'X')); }},
          {"frozen", frozen},
          {"ponds", ponds},
          {"slush", slush},
          {"maze", iceMaze},
          {"moat", moat}};
}

}  // namespace lake
