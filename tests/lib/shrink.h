// Makes a failing input smaller, keeping it valid and failing.
#pragma once

#include <chrono>
#include <functional>

#include "problem.h"

class Shrinker {
 public:
  Shrinker(const Problem& problem, double seconds, std::function<bool(const Grids&)> stillFails)
      : problem_(problem), budget_(seconds), stillFails_(std::move(stillFails)) {}

  bool isOutOfTime() const { return std::chrono::steady_clock::now() - start_ > budget_; }

  // Repeats every kind of cut until none helps or the time is up.
  Grids shrink(Grids failing) {
    best_ = std::move(failing);
    for (Grids before; before != best_;) {
      before = best_;
      tryCuts(best_.size(), [](Grids& grids, int first, int count) { erase(grids, first, count); });
      for (std::size_t i = 0; i < best_.size(); ++i) {
        tryCuts(best_[i].size(),
                [i](Grids& grids, int first, int count) { erase(grids[i], first, count); });
        tryCuts(widthOf(best_[i]), [i](Grids& grids, int first, int count) {
          for (std::string& row : grids[i]) erase(row, first, count);
        });
      }
      if (before != best_) continue;  // cells are many, so leave them until the grids are small
      for (std::size_t i = 0; i < best_.size(); ++i) {
        const std::vector<Cell> cells = findAll(best_[i], problem_.removable);
        tryCuts(cells.size(), [&](Grids& grids, int first, int count) {
          for (int k = first; k < first + count; ++k) at(grids[i], cells[k]) = '.';
        });
      }
    }
    return best_;
  }

 private:
  template <class Sequence>
  static void erase(Sequence& items, int first, int count) {
    const int size = static_cast<int>(items.size());
    items.erase(items.begin() + std::min(first, size),
                items.begin() + std::min(first + count, size));
  }

  // Tries to cut runs out of `size` items: halves, then quarters, down to single ones. It goes from
  // the end, so that a cut which holds does not move the items still to be tried.
  void tryCuts(std::size_t size, const std::function<void(Grids&, int, int)>& cut) {
    for (int chunk = static_cast<int>(size); chunk > 0; chunk = chunk == 3 ? 2 : chunk / 2)
      for (int end = static_cast<int>(size); end > 0 && !isOutOfTime();
           end -= chunk > 2 ? chunk : 1) {
        Grids candidate = best_;
        cut(candidate, std::max(end - chunk, 0), std::min(chunk, end));
        if (candidate != best_ && !candidate.empty() && problem_.allValid(candidate) &&
            stillFails_(candidate))
          best_ = std::move(candidate);
      }
  }

  const Problem& problem_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::duration<double> budget_;
  std::function<bool(const Grids&)> stillFails_;
  Grids best_;
};
