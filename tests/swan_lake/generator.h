// Valid lakes: those like the contest's, the extremes and the benchmark's families.
#pragma once

#include "../lib/problem.h"

namespace lake {

constexpr int kSide = 1500, kLast = kSide - 1;  // the judge's limit

inline Grids withSwans(Grid grid, Cell first, Cell second) {
  at(grid, first) = at(grid, second) = 'L';
  return {std::move(grid)};
}
inline Grids swansInCorners(Grid grid) {
  const Cell last{heightOf(grid) - 1, widthOf(grid) - 1};
  return withSwans(std::move(grid), {0, 0}, last);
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

// Like the contest's: thick ice with a few holes, between half-frozen shores with a swan on each.
inline Grid floe(Random& random, int height, int width) {
  Grid grid = noise(random, height, width, 'X', 0.55);
  int left = width / 5;
  const int thickness = width * 3 / 5;
  for (std::string& row : grid) {  // the ice wanders from side to side
    left = std::clamp(left + random.between(-1, 1), width / 10 + 1, width * 3 / 10);
    row.replace(left, thickness, thickness, 'X');
  }
  for (int holes = random.below(width < 20 ? 2 : 6); holes > 0; --holes) {
    std::string& row = grid[random.below(height)];
    row[random.between(width * 2 / 5, width * 3 / 5)] = '.';
  }
  for (const int column : {random.below(width / 10 + 1), width - 1 - random.below(width / 10)})
    grid[random.below(height)][column] = 'L';
  return grid;
}

// A frozen lake with a few ponds, and the swans anywhere in the top and bottom thirds.
inline Grid pondsApart(Random& random, int height, int width) {
  Grid grid = noise(random, height, width, 'X', random.pick({0.9, 0.97, 1.0}));
  for (int row = height / 2 - 2; row < height / 2 + 2; ++row) grid[row].assign(width, 'X');
  for (const int row : {random.below(height / 3), height - 1 - random.below(height / 3)})
    grid[row][random.below(width)] = 'L';
  return grid;
}

inline Grids smallLikeContest(Random& random, int index) {
  const int height = random.between(10, 12 + 3 * index), width = random.between(10, 12 + 3 * index);
  const Grid grid =
      index % 2 == 0 ? floe(random, height, width) : pondsApart(random, height, width);
  return {index % 4 < 2 ? grid : transposed(grid)};
}

inline Grids largeLikeContest(Random& random, int index) {
  const Cell size =
      std::array<Cell, 4>{{{200, 350}, {1100, 900}, {1500, 1000}, {kSide, kSide}}}[index];
  const Grid grid = floe(random, size.row, size.column);
  return {index % 2 == 0 ? transposed(grid) : grid};
}

inline Grids anySmall(Random& random, int index) {
  const int most = index < 10 ? 4 : index < 25 ? 10 : 40;
  const int along = random.between(2, most), across = random.between(1, most);
  return {index % 2 == 0 ? randomLake(random, along, across) : randomLake(random, across, along)};
}

// The longest rows and columns, 1 to 3 cells across: frozen, random, and with the swans at one end.
inline Grids thin(Random& random, int index) {
  const Grid ice = filled(1, kSide, 'X');
  const Grid grid = index < 2   ? swansInCorners(ice)[0]
                    : index < 4 ? withSwans(ice, {0, kLast}, {0, kLast - 2})[0]
                                : randomLake(random, index / 2 - 1, kSide);
  return {index % 2 == 0 ? grid : transposed(grid)};
}

// Sides and cell counts that are one past a machine word, for solutions that pack bits.
inline Grids pastAWord(Random& /*random*/, int index) {
  return swansInCorners(filled((32 << index) + 1, (32 << index) + 1, 'X'));
}

// All ice. With both swans in one corner, the last of it melts on day 2997.
inline Grids frozenBetween(Random& /*random*/, int index) {
  const Cell swans[][2] = {{{0, kLast}, {kLast, 0}},
                           {{0, 0}, {0, 1}},
                           {{kLast - 1, kLast - 1}, {kLast, kLast}},
                           {{kLast, 0}, {kLast, kLast}},
                           {{0, kLast}, {kLast, kLast}},
                           {{0, 0}, {kLast, kLast}}};
  return withSwans(filled(kSide, kSide, 'X'), swans[index][0], swans[index][1]);
}

template <int kIcePer10000>
Grids icy(Random& random, int /*index*/) {
  return swansInCorners(noise(random, kSide, kSide, 'X', kIcePer10000 / 1e4));
}
template <int kMazeSide>  // an even side walls the second swan in
Grids iceMaze(Random& random, int /*index*/) {
  return swansInCorners(maze(random, kMazeSide, kMazeSide, 'X'));
}

// One swan roams; the other is deep in a frozen quarter.
inline Grids moat(Random& random, int /*index*/) {
  Grid grid = noise(random, kSide, kSide, 'X', 0.35);
  for (int row = kSide / 2; row < kSide; ++row)
    grid[row].replace(kSide / 2, kSide / 2, kSide / 2, 'X');
  return swansInCorners(grid);
}

// The swans meet at once, along the shore of a frozen lake.
inline Grids channel(Random& /*random*/, int /*index*/) {
  Grid grid(kSide, std::string(kLast, 'X') + ".");
  grid[0].assign(kSide, '.');
  return swansInCorners(grid);
}

inline std::vector<Workload> likeContest() {
  return {{"like-the-contest", smallLikeContest, 28, true},
          {"large-like-the-contest", largeLikeContest, 4}};
}

inline std::vector<Workload> extremes() {
  return {
      {"random", anySmall, 36, true},
      {"thin", thin, 8, true},
      {"past-a-word", pastAWord, 3, true},
      {"frozen", frozenBetween, 6, true},
      {"open", icy<0>, 1, true},
      {"corridor", [](Random&, int) { return swansInCorners(corridor(kSide - 3, kSide, 'X')); }},
      {"ponds", icy<9995>},
      {"slush", icy<9000>},
      {"maze", iceMaze<kSide>},
      {"moat", moat}};
}

inline std::vector<Workload> benchmarks() {
  return {{"floe", [](Random& random, int) { return Grids{floe(random, kSide, kSide)}; }},
          {"frozen", icy<10000>},
          {"ponds", icy<9995>},
          {"slush", icy<9000>},
          {"half", icy<5000>},
          {"open", icy<0>},
          {"maze", iceMaze<kSide>},
          {"odd-maze", iceMaze<kLast>},
          {"moat", moat},
          {"near",
           [](Random&, int) {
             return withSwans(filled(kSide, kSide, 'X'), {0, 0}, {0, 100});
           }},
          {"channel", channel}};
}

}  // namespace lake
