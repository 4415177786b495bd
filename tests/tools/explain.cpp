// make explain: draws why the answer to an input is what it is.
// usage: explain PROBLEM [INPUT]     (with no INPUT, it reads stdin)
#include <unistd.h>

#include "../adapters.h"
#include "../lib/base/shell.h"
#include "../lib/base/terminal.h"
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

void explainStdin(const Problem& problem) {
  if (isatty(STDIN_FILENO) != 0) std::fputs("Paste the input:\n", stderr);
  if (isLake(problem)) {
    explainLake();
  } else {
    explainRooms();
  }
}

void explainFile(const Problem& problem, const std::string& path) try {
  useAsStdin(path);
  explainStdin(problem);
} catch (const std::exception& error) {
  throw std::runtime_error("INPUT " + path + ": " + error.what());
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2 && argc != 3) throw std::runtime_error("run this through 'make explain'");
  const Problem& problem = findProblem(argv[1]);
  const std::string input = argc == 3 ? argv[2] : "";
  if (input.empty()) {
    explainStdin(problem);
  } else {
    explainFile(problem, fromCaller(input));
  }
  return 0;
} catch (const std::exception& error) {
  printError("explain", error.what());
  return 1;
}
