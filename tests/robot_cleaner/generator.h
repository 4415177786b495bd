// Valid rooms: random ones, the worst cases and the benchmark's families.
#pragma once

#include "../lib/problem.h"

namespace rooms {

constexpr int kSide = 20, kDirt = 10;  // the judge's limits

inline std::string format(const Grids& grids) {
  std::string text;
  for (const Grid& grid : grids) {
    text += std::to_string(widthOf(grid)) + " " + std::to_string(heightOf(grid)) + "\n";
    for (const std::string& row : grid) text += row + "\n";
  }
  return text + "0 0\n";
}

inline bool isValid(const Grid& grid) {
  return heightOf(grid) <= kSide && widthOf(grid) <= kSide && findAll(grid, "o").size() == 1 &&
         findAll(grid, "*").size() <= kDirt;
}

// Adds the robot, and as much of the dirt as fits.
inline Grid populate(Random& random, Grid grid, int dirt) {
  grid[0][0] = '.';  // so that the robot always fits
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

inline Grids randomInput(Random& random, int percent) {
  const int most = percent < 20 ? 3 : percent < 50 ? 6 : percent < 70 ? 12 : kSide;
  const auto side = [&] {
    const int any = random.between(1, most);
    return random.pick({1, most, any, any, any, any});
  };
  Grids grids(random.between(1, 4));
  for (Grid& grid : grids) {
    const int height = side(), width = side(), any = random.between(1, std::min(most, kDirt));
    grid = randomRoom(random, height, width, random.pick({0, kDirt, any, any, any, any}));
  }
  return grids;
}

using Terrain = Grid (*)(Random&);
inline Grid bare(Random&) { return filled(kSide, kSide, '.'); }
inline Grid cluttered(Random& random) { return noise(random, kSide, kSide, 'x', 0.25); }
inline Grid walled(Random& random) { return maze(random, kSide, kSide, 'x'); }
inline Grid winding(Random&) { return corridor(kSide, kSide, 'x'); }

template <int Count, Terrain terrain>
Grids fullRooms(Random& random) {
  Grids grids(Count);
  for (Grid& grid : grids) grid = populate(random, terrain(random), kDirt);
  return grids;
}

// No route exists, so a search pruned by its best route so far prunes nothing.
inline Grids oneWalledOff(Random& random) {
  Grid grid = bare(random);
  grid[kSide - 1].replace(kSide - 2, 2, "x*");
  grid[kSide - 2].back() = 'x';
  return {populate(random, grid, kDirt - 1), populate(random, grid, kDirt - 1),
          populate(random, grid, kDirt - 1)};
}

inline std::vector<Workload> benchmarks() {
  return {{"open", fullRooms<1000, bare>},
          {"cluttered", fullRooms<1000, cluttered>},
          {"maze", fullRooms<1000, walled>}};
}

// The statement gives no room count, so these hold only a few.
inline std::vector<Workload> worstCases() {
  return {{"one walled off", oneWalledOff},
          {"open", fullRooms<5, bare>},
          {"cluttered", fullRooms<5, cluttered>},
          {"maze", fullRooms<5, walled>},
          {"corridor", fullRooms<5, winding>}};
}

}  // namespace rooms
