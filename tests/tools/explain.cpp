// make explain: draws why the answer to the input on stdin is what it is.
// usage: explain PROBLEM < input
#include <unistd.h>

#include "../adapters.h"
#include "../lib/terminal.h"
#include "../problems.h"

namespace {

// A route is found cell by cell, which on a vast lake takes too long and too much memory.
std::string lakePicture(const Grid& grid) {
  constexpr int kMostCellsTraced = 4000000;
  if (areaOf(grid) <= kMostCellsTraced) return lakeProblem().picture(grid);
  const std::string day = std::to_string(solveLake(grid));
  const std::string size = counted(heightOf(grid), "row") + ", " + counted(widthOf(grid), "column");
  return "The swans meet on day " + day + ".\nThe lake is too large to draw (" + size +
         "), or to trace a route on.\n";
}

void show(const std::string& text) {
  if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
    throw std::runtime_error("cannot write the picture");
  }
}

void explainLake() {
  readLakeGrid([](const Grid& grid) { show(lakePicture(grid)); });
}

void explainRooms() {
  std::string separator;
  readRoomGrids([&](const Grid& grid) {
    show(separator + roomProblem().picture(grid));
    separator = "\n";
  });
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("run this through 'make explain'");
  const Problem& problem = findProblem(argv[1]);
  if (isatty(STDIN_FILENO) != 0) std::fputs("Paste the input:\n", stderr);
  if (isLake(problem)) {
    explainLake();
  } else {
    explainRooms();
  }
  return 0;
} catch (const std::exception& error) {
  printError("explain", error.what());
  return 1;
}
