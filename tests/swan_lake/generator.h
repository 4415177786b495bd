// Valid lakes: those like the contest's, the extremes, the pairs to time and the benchmark's.
#pragma once

#include "../lib/problem/problem.h"
#include "../lib/problem/terrain.h"

namespace lake {

constexpr int kSide = 1500;  // the judge's limit
constexpr int kLast = kSide - 1;

inline Grids withSwans(Grid grid, Cell first, Cell second) {
  at(grid, first) = 'L';
  at(grid, second) = 'L';
  return {std::move(grid)};
}

inline Grids swansInCorners(Grid grid) {
  const Cell last{heightOf(grid) - 1, widthOf(grid) - 1};
  return withSwans(std::move(grid), {0, 0}, last);
}

inline Grids turnedIf(bool isTurned, const Grid& grid) {
  return {isTurned ? transposed(grid) : grid};
}

inline void freezeRows(Grid& grid, int first, int last) {
  for (int row = first; row <= last; ++row) grid[row].assign(grid[row].size(), 'X');
}

inline Grid anyTerrain(Random& random, int height, int width) {
  const int kind = random.below(10);
  if (kind == 0) return maze(random, height, width, 'X');
  if (kind == 1) return corridor(height, width, 'X');
  const double ice = random.pick({0.2, 0.45, 0.6, 0.8, 0.9, 0.97, 0.995, 1.0});
  return noise(random, height, width, 'X', ice);
}

// On at least two cells.
inline Grid randomLake(Random& random, int height, int width) {
  Grid grid = anyTerrain(random, height, width);
  if (random.oneIn(4)) {
    const int first = random.below(height);
    const int last = random.between(first, height - 1);
    freezeRows(grid, first, last);
  }
  if (random.oneIn(4)) return swansInCorners(grid)[0];
  scatter(random, grid, "LL", ".X");
  return grid;
}

// ---- Like the contest's -------------------------------------------------------------------------

// Thick ice with a few holes, between half-frozen shores with a swan on each.
inline Grid floe(Random& random, int height, int width) {
  Grid grid = noise(random, height, width, 'X', 0.55);
  int left = width / 5;
  const int thickness = width * 3 / 5;
  for (std::string& row : grid) {  // the ice wanders from side to side
    left = std::clamp(left + random.between(-1, 1), width / 10 + 1, width * 3 / 10);
    row.replace(left, thickness, thickness, 'X');
  }
  const int holes = random.below(width < 20 ? 2 : 6);
  for (int i = 0; i < holes; ++i) {
    const int row = random.below(height);
    const int column = random.between(width * 2 / 5, width * 3 / 5);
    grid[row][column] = '.';
  }
  const int onLeftShore = random.below(width / 10 + 1);
  const int onRightShore = width - 1 - random.below(width / 10);
  for (const int column : {onLeftShore, onRightShore}) grid[random.below(height)][column] = 'L';
  return grid;
}

// A frozen lake with a few ponds, and the swans anywhere in the top and bottom thirds.
inline Grid pondsApart(Random& random, int height, int width) {
  const double ice = random.pick({0.9, 0.97, 1.0});
  Grid grid = noise(random, height, width, 'X', ice);
  freezeRows(grid, height / 2 - 2, height / 2 + 1);
  const int inTopThird = random.below(height / 3);
  const int inBottomThird = height - 1 - random.below(height / 3);
  for (const int row : {inTopThird, inBottomThird}) grid[row][random.below(width)] = 'L';
  return grid;
}

inline Grids smallLikeContest(Random& random, int index) {
  const int height = random.between(10, 12 + 3 * index);
  const int width = random.between(10, 12 + 3 * index);
  const auto generate = index % 2 == 0 ? floe : pondsApart;
  return turnedIf(index % 4 >= 2, generate(random, height, width));
}

inline Grids largeLikeContest(Random& random, int index) {
  const Cell sizes[] = {{200, 350}, {1100, 900}, {1500, 1000}, {kSide, kSide}};
  return turnedIf(index % 2 == 0, floe(random, sizes[index].row, sizes[index].column));
}

inline std::vector<Workload> likeContest() {
  return {{"like-the-contest", smallLikeContest, 28, Scale::kSmall, Probe::kYes},
          {"large-like-the-contest", largeLikeContest, 4}};
}

// ---- The extremes -------------------------------------------------------------------------------

inline Grids anySmall(Random& random, int index) {
  int longestSide = 4;
  if (index >= 10) longestSide = 10;
  if (index >= 25) longestSide = 40;
  const int height = random.between(2, longestSide);
  const int width = random.between(1, longestSide);
  return turnedIf(index % 2 == 1, randomLake(random, height, width));
}

// The longest rows, 1 or 2 cells across: frozen, with the swans at one end, and random.
inline Grid longRows(Random& random, int kind) {
  const Grid ice = filled(1, kSide, 'X');
  if (kind == 0) return swansInCorners(ice)[0];
  if (kind == 1) return withSwans(ice, {0, kLast}, {0, kLast - 2})[0];
  return randomLake(random, kind - 1, kSide);
}

inline Grids thin(Random& random, int index) {
  return turnedIf(index % 2 == 1, longRows(random, index / 2));
}

// Sides that are one past a machine word, for solutions that pack bits.
inline Grids pastAWord(Random& /*random*/, int index) {
  const int side = (32 << index) + 1;
  return swansInCorners(filled(side, side, 'X'));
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

inline Grids winding(Random& /*random*/, int /*index*/) {
  return swansInCorners(corridor(kSide - 3, kSide, 'X'));
}

// One swan roams; the other is deep in a frozen quarter.
inline Grids moat(Random& random, int /*index*/) {
  constexpr int kHalf = kSide / 2;
  Grid grid = noise(random, kSide, kSide, 'X', 0.35);
  for (int row = kHalf; row < kSide; ++row) grid[row].replace(kHalf, kHalf, kHalf, 'X');
  return swansInCorners(grid);
}

inline std::vector<Workload> extremes() {
  return {{"random", anySmall, 36, Scale::kSmall, Probe::kYes},
          {"thin", thin, 8, Scale::kSmall, Probe::kYes},
          {"past-a-word", pastAWord, 3, Scale::kSmall, Probe::kYes},
          {"frozen", frozenBetween, 6, Scale::kLarge, Probe::kYes, "all ice but for the swans"},
          {"open", icy<0>, 1, Scale::kLarge, Probe::kYes, "all water"},
          {"corridor", winding, 1, Scale::kLarge, Probe::kNo, "one long channel that winds"},
          {"ponds", icy<9995>, 1, Scale::kLarge, Probe::kNo, "ice with about a thousand ponds"},
          {"slush", icy<9000>, 1, Scale::kLarge, Probe::kNo, "ice with one cell in ten water"},
          {"maze", iceMaze<kSide>, 1, Scale::kLarge, Probe::kNo,
           "a maze, where the swan's water touches about a million cells of ice at once"},
          {"moat", moat, 1, Scale::kLarge, Probe::kNo,
           "one swan in wide water, and the other deep in ice"}};
}

// ---- To time a slow program on ------------------------------------------------------------------

inline Grid openLake() {
  Grid grid = filled(40, 40, '.');
  freezeRows(grid, 30, 33);
  return swansInCorners(grid)[0];
}

constexpr std::array<int, 4> kTimedWidths{50, 150, 500, kSide};

// The heavy lake is all ice, and the light one has water on every 30th diagonal. In both, nearly
// every cell melts along a diagonal front and is swum through, so only the count of days differs.
// A shore of water joins the diagonals, but for the two in the middle. So in both lakes, a search
// on too early a day covers up to half of the cells, from either swan.
inline Grids fewDaysOrMany(int pair, Load load) {
  constexpr int kSpacing = 30;
  const int width = kTimedWidths.at(pair);
  Grid grid = filled(kSide, width, 'X');
  if (load == Load::kHeavy) return swansInCorners(grid);
  const int middleBand = (kSide + width) / 2 / kSpacing;
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < width; ++column) {
      const bool isOnDiagonal = (row + column) % kSpacing == 0;
      const bool isOnShore = column == 0 || row == kLast;
      const bool isInGap = (row + column) / kSpacing == middleBand;
      if (isOnDiagonal || (isOnShore && !isInGap)) grid[row][column] = '.';
    }
  }
  return swansInCorners(grid);
}

// ---- The benchmark ------------------------------------------------------------------------------

inline Grids fullFloe(Random& random, int /*index*/) { return {floe(random, kSide, kSide)}; }

template <int kCellsApart>
Grids closeSwans(Random& /*random*/, int /*index*/) {
  return withSwans(filled(kSide, kSide, 'X'), {0, 0}, {0, kCellsApart});
}

// The swans meet at once, along the shore of a frozen lake.
inline Grids channel(Random& /*random*/, int /*index*/) {
  Grid grid(kSide, std::string(kLast, 'X') + ".");
  grid[0].assign(kSide, '.');
  return swansInCorners(grid);
}

// The first swan reaches nearly every tile by way of the shore and many zigzag channels. Their
// banks go on melting while the second swan waits in a diamond of ice.
inline Grids zigzag(Random& /*random*/, int /*index*/) {
  const Cell middle{743, 743};
  Grid grid = filled(kSide, kSide, 'X');
  for (const auto [row, column] : findAll(grid, "X")) {
    const int fromShore = std::min({row, column, kLast - row, kLast - column});
    const int fromMiddle = std::abs(row - middle.row) + std::abs(column - middle.column);
    const int bend = std::abs(column % 16 - 8);
    const bool isChannel = (row + bend) % 48 < 2;
    if (fromShore == 0 || (isChannel && fromMiddle >= 38)) grid[row][column] = '.';
  }
  return withSwans(grid, {0, 0}, middle);
}

inline std::vector<Workload> benchmarks() {
  return {{"floe", fullFloe},       {"frozen", icy<10000>},       {"ponds", icy<9995>},
          {"slush", icy<9000>},     {"half", icy<5000>},          {"open", icy<0>},
          {"maze", iceMaze<kSide>}, {"odd-maze", iceMaze<kLast>}, {"zigzag", zigzag},
          {"moat", moat},           {"near", closeSwans<100>},    {"side-by-side", closeSwans<1>},
          {"channel", channel}};
}

}  // namespace lake
