// Valid rooms: those like the contest's, the extremes, the pairs to time and the benchmark's. The
// statement gives no room count, so no verdict rests on much more work than a contest file is.
#pragma once

#include "../lib/problem/problem.h"
#include "../lib/problem/terrain.h"

namespace rooms {

// The judge's limits.
constexpr int kSide = 20;
constexpr int kDirt = 10;

// Adds the robot, and as much of the dirt as fits.
inline Grid populate(Random& random, Grid grid, int dirt) {
  if (countAll(grid, '.') == 0) grid[0][0] = '.';
  scatter(random, grid, "o" + std::string(dirt, '*'), ".");
  return grid;
}

inline Grid anyFurniture(Random& random, int height, int width) {
  const int kind = random.below(8);
  if (kind == 0) return maze(random, height, width, 'x');
  if (kind == 1) return corridor(height, width, 'x');
  const double furniture = random.pick({0.0, 0.1, 0.2, 0.3, 0.4});
  return noise(random, height, width, 'x', furniture);
}

inline Grid randomRoom(Random& random, int height, int width, int dirt) {
  return populate(random, anyFurniture(random, height, width), dirt);
}

// ---- Like the contest's -------------------------------------------------------------------------

// From 6 to 20, and most often near the middle.
inline int contestSide(Random& random) {
  const int part = random.between(3, 10);
  return part + random.between(3, 10);
}

// A cave dug by a random walk. As in the contest, about a third of it is furniture.
inline Grid cave(Random& random) {
  const int height = contestSide(random);
  const int width = contestSide(random);
  Grid grid = filled(height, width, 'x');
  Cell digger{height / 2, width / 2};
  int leftToDig = height * width * random.between(40, 90) / 100;
  while (leftToDig > 0) {
    if (at(grid, digger) == 'x') --leftToDig;
    at(grid, digger) = '.';
    const Cell next = around(digger)[random.below(4)];
    if (isInside(grid, next)) digger = next;
  }
  return grid;
}

inline void wallInSomeDirt(Random& random, Grid& grid) {
  const std::vector<Cell> dirt = findAll(grid, "*");
  const Cell chosen = dirt[random.below(int(dirt.size()))];
  for (const Cell next : around(chosen)) {
    if (isInside(grid, next) && at(grid, next) == '.') at(grid, next) = 'x';
  }
}

// 100 rooms with 3 to 9 dirty cells, ten of them with 9.
inline Grids contestFile(Random& random, int /*index*/) {
  Grids grids(100);
  for (int i = 0; i < 100; ++i) {
    const int dirt = i % 10 == 7 ? 9 : random.between(3, 8);
    grids[i] = populate(random, cave(random), dirt);
    if (random.oneIn(10)) wallInSomeDirt(random, grids[i]);
  }
  return grids;
}

inline std::vector<Workload> likeContest() {
  return {{"like-the-contest", contestFile, 4, Scale::kLarge, Probe::kYes}};
}

// ---- The extremes -------------------------------------------------------------------------------

inline Grids anySmall(Random& random, int index) {
  Grids grids(100);
  for (Grid& grid : grids) {
    const int height = random.between(1, 3 + 3 * index);
    const int width = random.between(1, 3 + 3 * index);
    const int dirt = random.below(7);
    grid = randomRoom(random, height, width, dirt);
  }
  return grids;
}

// Four inputs hold a room of each of the 400 sizes.
inline Grids everySize(Random& random, int index) {
  Grids grids;
  for (int size = index; size < kSide * kSide; size += 4) {
    const int dirt = random.between(1, 4);
    grids.push_back(randomRoom(random, size / kSide + 1, size % kSide + 1, dirt));
  }
  return grids;
}

inline std::array<Cell, 4> cornersOf(const Grid& grid) {
  const int bottom = heightOf(grid) - 1;
  const int right = widthOf(grid) - 1;
  return {{{0, 0}, {0, right}, {bottom, 0}, {bottom, right}}};
}

// The robot in each corner and dirt in each other one, in rooms of the largest width or height.
inline Grids corners(Random& /*random*/, int /*index*/) {
  Grids grids;
  for (const Cell size : {Cell{20, 20}, {2, 20}, {20, 2}, {7, 20}, {20, 7}, {1, 20}, {20, 1}}) {
    const Grid empty = filled(size.row, size.column, '.');
    for (const Cell dirt : cornersOf(empty)) {
      for (const Cell robot : cornersOf(empty)) {
        if (robot == dirt) continue;
        grids.push_back(empty);
        at(grids.back(), dirt) = '*';
        at(grids.back(), robot) = 'o';
      }
    }
  }
  return grids;
}

using Terrain = Grid (*)(Random&);
inline Grid bare(Random&) { return filled(kSide, kSide, '.'); }
inline Grid cluttered(Random& random) { return noise(random, kSide, kSide, 'x', 0.25); }
inline Grid crowded(Random& random) { return noise(random, kSide, kSide, 'x', 0.5); }
inline Grid walled(Random& random) { return maze(random, kSide, kSide, 'x'); }
inline Grid winding(Random&) { return corridor(kSide, kSide, 'x'); }

template <int kCount, Terrain terrain, int kDirty = kDirt>
Grids manyRooms(Random& random, int /*index*/) {
  Grids grids(kCount);
  for (Grid& grid : grids) grid = populate(random, terrain(random), kDirty);
  return grids;
}

// Ten dirty cells with the robot in one corner and dirt in the others; then a room that needs less.
inline Grids fullWithCorners(Random& random, int index) {
  Grid grid = noise(random, kSide, kSide, 'x', index % 2 == 0 ? 0 : 0.1);
  for (const Cell corner : cornersOf(grid)) at(grid, corner) = '*';
  at(grid, cornersOf(grid)[index]) = 'o';
  scatter(random, grid, std::string(kDirt - 3, '*'), ".");
  return {grid, populate(random, bare(random), 2)};
}

inline std::vector<Workload> extremes() {
  return {{"random", anySmall, 3, Scale::kSmall},
          {"every-size", everySize, 4, Scale::kSmall, Probe::kYes},
          {"corners", corners, 1, Scale::kSmall, Probe::kYes},
          {"full-with-corners", fullWithCorners, 4, Scale::kLarge, Probe::kYes},
          {"cluttered", manyRooms<2, cluttered>},
          {"maze", manyRooms<2, walled>},
          {"corridor", manyRooms<2, winding>}};
}

// ---- To time a slow program on ------------------------------------------------------------------

inline Grid openRoom() {
  Grid grid = filled(kSide, kSide, '.');
  for (const Cell corner : cornersOf(grid)) at(grid, corner) = '*';
  grid[0][0] = 'o';
  return grid;
}

// Each dirty cell ends a long tooth. All orders then cost about the same, so pruning cannot hide
// that they are tried. And a search over (cell, set) keeps a short queue, whatever that is made of.
//   o....
//   .x.x.
//   *x*x*
inline Grid comb(int dirt) {
  Grid grid = filled(kSide, kSide, '.');
  for (int row = 1; row < kSide; ++row) {
    for (int column = 1; column < kSide; column += 2) grid[row][column] = 'x';
  }
  for (int tooth = 0; tooth < dirt; ++tooth) grid.back()[2 * tooth] = '*';
  grid[0][0] = 'o';
  return grid;
}

// The first pair has less dirt, for a program that takes seconds on one room of 7 dirty cells.
constexpr std::array<int, 6> kTimedRooms{1, 1, 3, 10, 30, 100};

inline Grids lessDirtOrMore(int pair, Load load) {
  const int more = pair == 0 ? 8 : kDirt;
  const int dirt = load == Load::kHeavy ? more : more - 3;
  Grids grids(kTimedRooms.at(pair), comb(dirt));
  return grids;
}

// ---- The benchmark ------------------------------------------------------------------------------

inline Grids contestFiles(Random& random, int index) {
  Grids grids;
  while (grids.size() < 4000) {
    for (Grid& grid : contestFile(random, index)) grids.push_back(std::move(grid));
  }
  return grids;
}

// The robot cannot move.
inline Grids sealed(Random& random, int index) {
  Grids grids = manyRooms<1000, winding>(random, index);
  for (Grid& grid : grids) {
    at(grid, findAll(grid, "o")[0]) = '.';
    grid[0].replace(0, 2, "ox");
  }
  return grids;
}

// All furniture but for 191 cells of a winding corridor. The robot stands halfway, with four dirty
// cells at one end and one at the other: long distances, and little floor.
template <int kRoomSide>
Grids longCorridor(Random& /*random*/, int /*index*/) {
  const std::string half(91, '.');
  const std::string way = "****" + half + "o" + half + "...*";
  Grid grid = corridor(kRoomSide, kRoomSide, 'x');
  const auto isFloor = [&](Cell cell) { return at(grid, cell) == '.'; };
  const Distances steps = distancesFrom(grid, {{0, 0}}, isFloor);
  for (const Cell cell : findAll(grid, ".")) {
    const std::size_t step = at(steps, cell);
    at(grid, cell) = step < way.size() ? way[step] : 'x';
  }
  Grids grids(1000, grid);
  return grids;
}

// There is little to do but read the input and print.
inline Grids twoCells(Random& /*random*/, int /*index*/) {
  Grids grids(20000, {"o*"});
  return grids;
}

inline std::vector<Workload> benchmarks() {
  return {{"caves", contestFiles},
          {"open", manyRooms<1000, bare>},
          {"cluttered", manyRooms<1000, cluttered>},
          {"maze", manyRooms<1000, walled>},
          {"crowded", manyRooms<1000, crowded>},
          {"sealed", sealed},
          {"one-dirt", manyRooms<1000, winding, 1>},
          {"corridor", longCorridor<kSide>},
          {"hall", longCorridor<100>},
          {"two-cells", twoCells}};
}

}  // namespace rooms
