// Valid rooms: those like the contest's, the extremes and the benchmark's families. The statement
// gives no room count, so none of the judge's inputs asks much more work than a contest file does.
#pragma once

#include "../lib/problem.h"

namespace rooms {

constexpr int kSide = 20, kDirt = 10;  // the judge's limits

// Adds the robot, and as much of the dirt as fits.
inline Grid populate(Random& random, Grid grid, int dirt) {
  if (countAll(grid, '.') == 0) grid[0][0] = '.';
  scatter(random, grid, "o" + std::string(dirt, '*'), ".");
  return grid;
}

inline Grid randomRoom(Random& random, int height, int width, int dirt) {
  const int kind = random.below(8);
  const Grid grid = kind == 0 ? maze(random, height, width, 'x')
                    : kind == 1
                        ? corridor(height, width, 'x')
                        : noise(random, height, width, 'x', random.pick({0.0, 0.1, 0.2, 0.3, 0.4}));
  return populate(random, grid, dirt);
}

// A cave dug by a random walk. As in the contest, sides are 6 to 20 and a third is furniture.
inline Grid cave(Random& random) {
  const auto side = [&] {
    const int part = random.between(3, 10);
    return part + random.between(3, 10);
  };
  const int height = side(), width = side();
  Grid grid = filled(height, width, 'x');
  Cell digger{height / 2, width / 2};
  for (int floor = height * width * random.between(40, 90) / 100; floor > 0;) {
    if (at(grid, digger) == 'x') at(grid, digger) = '.', --floor;
    const Cell next = around(digger)[random.below(4)];
    if (isInside(grid, next)) digger = next;
  }
  return grid;
}

// 100 rooms with 3 to 9 dirty cells, ten of them with 9. In one room in ten, dirt is walled in.
inline Grids contestFile(Random& random, int /*index*/) {
  Grids grids(100);
  for (int i = 0; i < 100; ++i) {
    const int dirty = i % 10 == 7 ? 9 : random.between(3, 8);
    Grid& grid = grids[i] = populate(random, cave(random), dirty);
    if (random.below(10) > 0) continue;
    const std::vector<Cell> dirt = findAll(grid, "*");
    for (const Cell next : around(dirt[random.below(int(dirt.size()))]))
      if (isInside(grid, next) && at(grid, next) == '.') at(grid, next) = 'x';
  }
  return grids;
}

inline Grids anySmall(Random& random, int index) {
  Grids grids(100);
  for (Grid& grid : grids) {
    const int height = random.between(1, 3 + 3 * index), width = random.between(1, 3 + 3 * index);
    grid = randomRoom(random, height, width, random.below(7));
  }
  return grids;
}

// Four inputs hold a room of each of the 400 sizes.
inline Grids everySize(Random& random, int index) {
  Grids grids;
  for (int size = index; size < kSide * kSide; size += 4)
    grids.push_back(randomRoom(random, size / kSide + 1, size % kSide + 1, random.between(1, 4)));
  return grids;
}

// The robot in each corner and dirt in each other one, in rooms of the largest width or height.
inline Grids corners(Random& /*random*/, int /*index*/) {
  Grids grids;
  for (const Cell last : {Cell{19, 19}, {1, 19}, {19, 1}, {6, 19}, {19, 6}, {0, 19}, {19, 0}})
    for (int pair = 0; pair < 16; ++pair) {
      const auto corner = [&](int i) { return Cell{i / 2 * last.row, i % 2 * last.column}; };
      Grid grid = filled(last.row + 1, last.column + 1, '.');
      at(grid, corner(pair / 4)) = '*';
      at(grid, corner(pair % 4)) = 'o';
      if (countAll(grid, '*') == 1) grids.push_back(grid);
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
  Grid grid = index % 2 == 0 ? bare(random) : noise(random, kSide, kSide, 'x', 0.1);
  for (int i = 0; i < 4; ++i)
    grid[i / 2 * (kSide - 1)][i % 2 * (kSide - 1)] = i == index ? 'o' : '*';
  scatter(random, grid, std::string(kDirt - 3, '*'), ".");
  return {grid, populate(random, bare(random), 2)};
}

inline Grids sealed(Random& random, int index) {  // the robot cannot move
  Grids grids = manyRooms<1000, winding>(random, index);
  for (Grid& grid : grids) at(grid, findAll(grid, "o")[0]) = '.', grid[0].replace(0, 2, "ox");
  return grids;
}

inline Grids contestFiles(Random& random, int index) {
  Grids grids;
  while (grids.size() < 4000)
    for (Grid& grid : contestFile(random, index)) grids.push_back(std::move(grid));
  return grids;
}

inline std::vector<Workload> likeContest() { return {{"like-the-contest", contestFile, 4, true}}; }

inline std::vector<Workload> extremes() {
  return {{"random", anySmall, 3},
          {"every-size", everySize, 4, true},
          {"corners", corners, 1, true},
          {"full-with-corners", fullWithCorners, 4, true},
          {"cluttered", manyRooms<2, cluttered>},
          {"maze", manyRooms<2, walled>},
          {"corridor", manyRooms<2, winding>}};
}

inline std::vector<Workload> benchmarks() {
  return {{"caves", contestFiles},
          {"open", manyRooms<1000, bare>},
          {"cluttered", manyRooms<1000, cluttered>},
          {"maze", manyRooms<1000, walled>},
          {"crowded", manyRooms<1000, crowded>},
          {"sealed", sealed},
          {"one-dirt", manyRooms<1000, winding, 1>}};
}

}  // namespace rooms
