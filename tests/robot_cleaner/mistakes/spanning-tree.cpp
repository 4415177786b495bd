// A minimum spanning tree in place of a route: the way back out of a branch goes uncounted.
// Earns: wrong answer, on back-over-the-start
#define main textbookMain
#include "../textbook.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

int main() {
  for (Room room; readRoom(room);) {
    std::vector<int> toTree(room.cells.size(), kFar);
    toTree[room.stops.back()] = 0;
    int total = 0;
    for (std::vector<int>& stops = room.stops; !stops.empty(); stops.pop_back()) {
      std::sort(stops.begin(), stops.end(), [&](int a, int b) { return toTree[a] > toTree[b]; });
      total += toTree[stops.back()];
      const std::vector<int> moves = distancesFrom(room, stops.back());
      for (const int stop : stops) toTree[stop] = std::min(toTree[stop], moves[stop]);
    }
    std::cout << (total < kFar ? total : -1) << '\n';
  }
}
