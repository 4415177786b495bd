// A recursive search over every order, pruned by the best so far: right, but too slow.
// Earns: time limit, on nine-reachable-one-walled-off
// With one cell walled off there is never a best to prune by, and all 9! orders pay for their BFS.
#define main textbookMain
#include "../textbook.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

void search(const Room& room, int cell, int dirtLeft, int total, int& best) {
  if (dirtLeft == 0) best = std::min(best, total);
  if (total >= best) return;
  const std::vector<int> moves = distancesFrom(room, cell);
  for (std::size_t i = 0; i + 1 < room.stops.size(); ++i)
    if ((dirtLeft >> i & 1) != 0)
      search(room, room.stops[i], dirtLeft ^ 1 << i, total + moves[room.stops[i]], best);
}

int main() {
  for (Room room; readRoom(room);) {
    int best = kFar;
    search(room, room.stops.back(), (1 << (room.stops.size() - 1)) - 1, 0, best);
    std::cout << (best < kFar ? best : -1) << '\n';
  }
}
