// The benchmark's baseline: two_queues.cpp, tuned with a flat padded grid and vectors for queues.
// O(cells). It trusts its input.
#include <cstdio>
#include <vector>

int main() {
  int rows = 0;
  int columns = 0;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  const int stride = columns + 1;
  const int size = (rows + 2) * stride + 1;
  std::vector<char> lake(size);  // zero bytes surround the lake
  std::vector<char> reached(size);
  for (int start = stride; start <= rows * stride; start += stride) {
    if (std::scanf("%s", &lake[start]) != 1) return 1;
    lake[start + columns] = 0;  // the contest's data has rows that are one cell too long
  }

  std::vector<int> swans;
  std::vector<int> shore;
  std::vector<int> nextShore;
  std::vector<int> blocked;
  for (int cell = 0; cell < size; ++cell) {
    if (lake[cell] == 'L') swans.push_back(cell);
    if (lake[cell] == 'L' || lake[cell] == '.') shore.push_back(cell);
  }
  std::vector<int> swimming{swans[0]};
  reached[swans[0]] = 1;
  for (int day = 0;; ++day) {
    for (std::size_t i = 0; i < swimming.size(); ++i) {
      const int cell = swimming[i];
      if (cell == swans[1]) return std::printf("%d\n", day) < 0 ? 1 : 0;
      for (const int step : {-stride, -1, 1, stride}) {
        const int next = cell + step;
        if (lake[next] == 0 || reached[next] != 0) continue;
        reached[next] = 1;
        std::vector<int>& queue = lake[next] == 'X' ? blocked : swimming;
        queue.push_back(next);
      }
    }
    for (const int cell : shore) {
      for (const int step : {-stride, -1, 1, stride}) {
        if (lake[cell + step] != 'X') continue;
        lake[cell + step] = '.';
        nextShore.push_back(cell + step);
      }
    }
    swimming.swap(blocked);
    blocked.clear();
    shore.swap(nextShore);
    nextShore.clear();
  }
}
