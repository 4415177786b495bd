#include "shrink.h"

#include <chrono>

#include "process.h"

namespace {

using Change = std::function<void(Grids&)>;
using Changes = std::vector<Change>;

template <class Sequence>
void eraseRun(Sequence& items, int first, int count) {
  const int size = int(items.size());
  items.erase(items.begin() + std::min(first, size), items.begin() + std::min(first + count, size));
}

// Runs to cut out of `size` items: halves, then quarters, down to single ones. They go from the
// end, so that a cut which holds does not move the items still to be tried.
Changes cuts(std::size_t size, const std::function<void(Grids&, int, int)>& cut) {
  Changes changes;
  for (int chunk = int(size); chunk > 0 && changes.size() < 5000;
       chunk = chunk == 3 ? 2 : chunk / 2)
    for (int end = int(size); end > 0; end -= chunk > 2 ? chunk : 1)
      changes.emplace_back(
          [=](Grids& grids) { cut(grids, std::max(end - chunk, 0), std::min(chunk, end)); });
  return changes;
}

// Brings the pieces together, so that more rows and columns can go: all of them into one row, or
// into two, or each one a step up or left.
Changes moves(const Grid& grid, std::size_t i, const std::string& pieces) {
  const std::vector<Cell> cells = findAll(grid, pieces);
  std::string row;
  for (const Cell cell : cells) row += at(grid, cell);
  const std::size_t half = (row.size() + 1) / 2;
  Changes changes;
  for (const Grid& packed : {Grid{row}, Grid{row.substr(0, half), (row + ".").substr(half, half)}})
    if (heightOf(packed) * widthOf(packed) < heightOf(grid) * widthOf(grid))
      changes.emplace_back([=](Grids& grids) { grids[i] = packed; });
  for (const Cell cell : cells)
    for (const Cell next : {around(cell)[0], around(cell)[2]})
      changes.emplace_back([=](Grids& grids) {
        const auto isPiece = [&](Cell any) {
          return pieces.find(at(grids[i], any)) != std::string::npos;
        };
        if (isInside(grids[i], cell) && isInside(grids[i], next) && isPiece(cell) && !isPiece(next))
          std::swap(at(grids[i], cell), at(grids[i], next));
      });
  return changes;
}

}  // namespace

Shrunk shrink(const Problem& problem, Grids failing, double seconds,
              const std::function<bool(const Grids&)>& stillFails) {
  Grids best = std::move(failing);
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  const auto isLate = [&] { return std::chrono::steady_clock::now() >= deadline; };
  const auto tryEach = [&](const Changes& changes) {
    for (std::size_t next = 0; next < changes.size() && !isLate(); ++next) {
      next += firstWhere(changes.size() - next, [&](std::size_t i) {
        if (isLate()) return false;
        Grids candidate = best;
        changes[next + i](candidate);
        return candidate != best && problem.allValid(candidate) && stillFails(candidate);
      });
      if (next < changes.size()) changes[next](best);
    }
  };
  for (Grids before; before != best && !isLate();) {
    before = best;
    tryEach(cuts(best.size(),
                 [](Grids& grids, int first, int count) { eraseRun(grids, first, count); }));
    for (std::size_t i = 0; i < best.size(); ++i) {
      tryEach(cuts(best[i].size(),
                   [i](Grids& grids, int first, int count) { eraseRun(grids[i], first, count); }));
      tryEach(cuts(widthOf(best[i]), [i](Grids& grids, int first, int count) {
        for (std::string& row : grids[i]) eraseRun(row, first, count);
      }));
    }
    for (std::size_t i = 0; i < best.size() && before == best; ++i) {  // cells are many: last
      const std::vector<Cell> cells = findAll(best[i], problem.removable);
      tryEach(cuts(cells.size(), [&](Grids& grids, int first, int count) {
        for (int k = first; k < first + count; ++k) at(grids[i], cells[k]) = '.';
      }));
      if (before == best) tryEach(moves(best[i], i, problem.pieces));
    }
  }
  return {best, isLate()};
}
