// A BFS over (cell, dirt left): no distances, and no order to choose. O(cells * 2^dirt).
#pragma once

#include "../lib/problem/grid.h"

namespace rooms {

inline int bruteForce(const Grid& grid) {
  struct State {
    Cell cell;
    int dirtLeft;
    int moves;
  };
  std::vector<std::vector<int>> dirtAt(grid.size(), std::vector<int>(widthOf(grid)));
  int sets = 1;
  for (const Cell cell : findAll(grid, "*")) {
    at(dirtAt, cell) = sets;
    sets *= 2;
  }

  Grids seen(sets, grid);  // a copy of the room per set; a visited cell becomes furniture
  std::vector<State> queue{{findAll(grid, "o")[0], sets - 1, 0}};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const State state = queue[i];
    if (state.dirtLeft == 0) return state.moves;
    for (const Cell next : around(state.cell)) {
      if (!isInside(grid, next)) continue;
      const int dirtLeft = state.dirtLeft & ~at(dirtAt, next);
      if (at(seen[dirtLeft], next) == 'x') continue;
      at(seen[dirtLeft], next) = 'x';
      queue.push_back({next, dirtLeft, state.moves + 1});
    }
  }
  return -1;
}

}  // namespace rooms
