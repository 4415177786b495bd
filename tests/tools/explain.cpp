// make explain: draws why the answer to the input on stdin is what it is.
// usage: explain PROBLEM < input
#include "../problems.h"

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("run this through 'make explain'");
  const Problem& problem = findProblem(argv[1]);
  if (isatty(STDIN_FILENO) != 0) std::fputs("Paste the input:\n", stderr);
  (&problem == &lakeProblem() ? explainLake : explainRooms)([](const std::string& picture) {
    static const char* separator = "";
    if (std::printf("%s%s", separator, picture.c_str()) < 0 || std::fflush(stdout) != 0)
      throw std::runtime_error("cannot write the picture");
    separator = "\n";
  });
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "explain: %s\n", error.what());
  return 1;
}
