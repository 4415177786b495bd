// make explain: draws why the answer to the input on stdin is what it is.
// usage: explain PROBLEM < input
#include "judge/problem.h"
#include "solver.h"

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("run this through 'make explain'");
  const Problem& problem = findProblem(argv[1]);
  if (isatty(STDIN_FILENO) != 0) std::fputs("Paste the input:\n", stderr);
  const char* separator = "";
  const auto forEachGrid = problem.name == "swan_lake" ? visitLake : visitRooms;
  forEachGrid([&](const Grid& grid) {
    if (std::printf("%s%s", separator, problem.picture(grid).c_str()) < 0 ||
        std::fflush(stdout) != 0)
      throw std::runtime_error("cannot write the picture");
    separator = "\n";
  });
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "explain: %s\n", error.what());
  return 1;
}
