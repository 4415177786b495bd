#include "shrink.h"

#include "../base/parallel.h"

namespace {

using Change = std::function<void(Grids&)>;
using Changes = std::vector<Change>;

// An earlier change may have left fewer items than the run asks for.
template <class Sequence>
void eraseRun(Sequence& items, int first, int count) {
  const int size = int(items.size());
  items.erase(items.begin() + std::min(first, size), items.begin() + std::min(first + count, size));
}

// Runs to cut out of `size` items: halves, then quarters, down to every pair and every single one.
// They go from the end, so that a cut which holds does not move the items still to be tried.
Changes cuts(std::size_t size, const std::function<void(Grids&, int first, int count)>& cut) {
  constexpr std::size_t kEnoughChanges = 5000;
  Changes changes;
  int length = int(size);
  while (length > 0 && changes.size() < kEnoughChanges) {
    const int step = length > 2 ? length : 1;
    for (int end = int(size); end > 0; end -= step) {
      const int count = std::min(length, end);
      changes.emplace_back([=](Grids& grids) { cut(grids, end - count, count); });
    }
    length = length == 3 ? 2 : length / 2;
  }
  return changes;
}

Changes gridCuts(const Grids& all) { return cuts(all.size(), eraseRun<Grids>); }

Changes rowCuts(const Grid& grid, std::size_t index) {
  return cuts(grid.size(),
              [=](Grids& grids, int first, int count) { eraseRun(grids[index], first, count); });
}

Changes columnCuts(const Grid& grid, std::size_t index) {
  return cuts(widthOf(grid), [=](Grids& grids, int first, int count) {
    for (std::string& row : grids[index]) eraseRun(row, first, count);
  });
}

// The changes refer to `cells`, which may be millions.
Changes clearings(const std::vector<Cell>& cells, std::size_t index) {
  return cuts(cells.size(), [&cells, index](Grids& grids, int first, int count) {
    for (int i = first; i < first + count; ++i) at(grids[index], cells[i]) = '.';
  });
}

void movePiece(Grid& grid, Cell from, Cell to, const std::string& pieces) {
  if (!isInside(grid, from) || !isInside(grid, to)) return;
  const auto isPiece = [&](Cell cell) { return pieces.find(at(grid, cell)) != std::string::npos; };
  if (isPiece(from) && !isPiece(to)) std::swap(at(grid, from), at(grid, to));
}

// Brings the pieces together, so that more rows and columns can go: all of them into one row, or
// into two, or each one a step up or left.
Changes moves(const Grid& grid, std::size_t index, const std::string& pieces) {
  const std::vector<Cell> cells = findAll(grid, pieces);
  std::string all;
  for (const Cell cell : cells) all += at(grid, cell);
  const std::size_t half = (all.size() + 1) / 2;
  const Grid oneRow{all};
  const Grid twoRows{all.substr(0, half), (all + ".").substr(half, half)};

  Changes changes;
  for (const Grid& packed : {oneRow, twoRows}) {
    if (areaOf(packed) >= areaOf(grid)) continue;
    changes.emplace_back([=](Grids& grids) { grids[index] = packed; });
  }
  for (const Cell from : cells) {
    const Cell up{from.row - 1, from.column};
    const Cell left{from.row, from.column - 1};
    for (const Cell to : {up, left}) {
      changes.emplace_back([=](Grids& grids) { movePiece(grids[index], from, to, pieces); });
    }
  }
  return changes;
}

struct Shrinker {
  const Problem& problem;
  const std::function<bool(const Grids&)>& stillFails;
  Deadline deadline;
  Grids best;

  bool helps(const Change& change) const {
    if (deadline.hasPassed()) return false;
    Grids candidate = best;
    change(candidate);
    return candidate != best && problem.allValid(candidate) && stillFails(candidate);
  }

  void tryEach(const Changes& changes) {
    std::size_t next = 0;
    while (next < changes.size() && !deadline.hasPassed()) {
      const auto helpsAt = [&](std::size_t offset) { return helps(changes[next + offset]); };
      const std::size_t found = next + firstWhere(changes.size() - next, helpsAt);
      if (found < changes.size()) changes[found](best);
      next = found + 1;
    }
  }

  // False if nothing helped. Single cells are many, so they wait until no larger change helps.
  bool tryEveryKind() {
    const Grids atFirst = best;
    tryEach(gridCuts(best));
    for (std::size_t i = 0; i < best.size(); ++i) {
      tryEach(rowCuts(best[i], i));
      tryEach(columnCuts(best[i], i));
    }
    for (std::size_t i = 0; i < best.size() && best == atFirst; ++i) {
      const std::vector<Cell> removable = findAll(best[i], problem.removable);
      tryEach(clearings(removable, i));
      if (best == atFirst) tryEach(moves(best[i], i, problem.pieces));
    }
    return best != atFirst;
  }
};

}  // namespace

Shrunk shrink(const Problem& problem, Grids failing, double seconds,
              const std::function<bool(const Grids&)>& stillFails) {
  Shrinker shrinker{problem, stillFails, Deadline(seconds), std::move(failing)};
  while (shrinker.tryEveryKind()) continue;
  return {shrinker.best, shrinker.deadline.hasPassed()};
}
