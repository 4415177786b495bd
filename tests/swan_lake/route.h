// The melt days and a best route, found one cell at a time and without the solver.
#pragma once

#include "../lib/grid.h"

namespace lake {

using Days = std::vector<std::vector<std::int16_t>>;

inline Days meltDays(const Grid& grid) {
  Days days(grid.size(), std::vector<std::int16_t>(widthOf(grid), -1));
  std::vector<Cell> today = findAll(grid, ".L"), tomorrow;
  for (const Cell cell : today) at(days, cell) = 0;
  for (std::int16_t day = 1; !today.empty(); ++day, today.swap(tomorrow), tomorrow.clear())
    for (const Cell cell : today)
      for (const Cell next : around(cell))
        if (isInside(grid, next) && at(days, next) < 0)
          at(days, next) = day, tomorrow.push_back(next);
  return days;
}

// Ice that blocks the swan touches water, so it is open the next day.
inline int meetingDay(Grid unseen, const Days& days) {
  const std::vector<Cell> swans = findAll(unseen, "L");
  std::vector<Cell> today{swans[0]}, tomorrow;
  for (int day = 0;; ++day, today.swap(tomorrow))
    while (!today.empty()) {
      const Cell cell = today.back();
      today.pop_back();
      if (cell == swans[1]) return day;
      for (const Cell next : around(cell)) {
        if (!isInside(unseen, next) || at(unseen, next) == ' ') continue;
        at(unseen, next) = ' ';
        (at(days, next) <= day ? today : tomorrow).push_back(next);
      }
    }
}

// A shortest route from the first swan to the second, over cells that are water on `day`.
inline std::vector<Cell> routeOn(int day, const Grid& grid, const Days& days) {
  constexpr char kUnseen = 4;
  const std::vector<Cell> swans = findAll(grid, "L");
  Grid towards = filled(heightOf(grid), widthOf(grid), kUnseen);  // an index into around()
  for (std::vector<Cell> wave{swans[1]}, nextWave; !wave.empty();
       wave.swap(nextWave), nextWave.clear())
    for (const Cell cell : wave)
      for (int side = 0; side < 4; ++side) {
        const Cell next = around(cell)[side];
        if (!isInside(grid, next) || at(towards, next) != kUnseen || at(days, next) > day) continue;
        at(towards, next) = static_cast<char>(side ^ 1);  // the opposite side
        nextWave.push_back(next);
      }
  std::vector<Cell> route{swans[0]};
  while (!(route.back() == swans[1]))
    route.push_back(around(route.back()).at(at(towards, route.back())));
  return route;
}

}  // namespace lake
