// Always goes to the nearest dirt first.
// Earns: wrong answer, on nearest-first-loses
#define main textbookMain
#include "../textbook.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

int main() {
  for (Room room; readRoom(room);) {
    std::vector<int>& stops = room.stops;  // the robot stands on the last one
    int total = 0;
    while (stops.size() > 1) {
      const std::vector<int> moves = distancesFrom(room, stops.back());
      stops.pop_back();
      const auto nearest = std::min_element(stops.begin(), stops.end(),
                                            [&](int a, int b) { return moves[a] < moves[b]; });
      total += moves[*nearest];
      std::rotate(nearest, nearest + 1, stops.end());
    }
    std::cout << (total < kFar ? total : -1) << '\n';
  }
}
