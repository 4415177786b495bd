// make judge: runs a solution until it fails, then shrinks the input and explains the answer.
// usage: judge PROBLEM SOLUTION TIME_LIMIT MEMORY_LIMIT SEED FOLDER
// Exits 0 if it passed, 1 on any other verdict, and 2 if it could not be judged.
#include "../lib/report.h"
#include "../lib/trial.h"
#include "../problems.h"

namespace {

// 0 if it was not given.
double parseLimit(const std::string& name, const std::string& text, const std::string& unit,
                  double least, double most) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (text.empty() || (*end == '\0' && value >= least && value <= most)) return value;
  throw std::runtime_error(name + " is '" + text + "', expected " + unit + " from " +
                           decimal(least) + " to " + decimal(most));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 7) throw std::runtime_error("run this through 'make judge'");
  const Problem& problem = findProblem(argv[1]);
  const double seconds = parseLimit("TIME_LIMIT", argv[3], "seconds", 0.001, 3600);
  const double megabytes = parseLimit("MEMORY_LIMIT", argv[4], "megabytes", 1, 65536);
  const std::uint64_t seed = parseSeed(argv[5]);
  const std::string folder = argv[6];
  const bool isOurs = *argv[2] == '\0';
  makeFolder(folder + "/counterexamples");
  Solution solution(isOurs ? forCaller(problem.name + ".cpp") : argv[2], folder + "/solutions");

  const Limits usual = solution.language->limits;
  const Limits limits{seconds > 0 ? seconds : usual.seconds,
                      megabytes > 0 ? megabytes : usual.megabytes};
  const auto announce = [&] {
    print("Judging " + problem.name + ": " + solution.describe() + ", within " +
          decimal(limits.seconds) + " s of CPU time and " + decimal(limits.megabytes) + " MB." +
          (isOurs ? " This is our own, since no SOLUTION was given.\n" : "\n"));
  };
  showProgress("building");
  const Sanitizer sanitizer(solution);
  try {
    solution.build();
  } catch (const CompileError& error) {
    announce();
    print(paint(Colour::kRed, "compile error") + "\n" + excerpt(error.what(), 30));
    return 1;
  }
  announce();
  print(warningsOf(solution));
  const std::string savedAs = folder + "/counterexamples/" + problem.name;
  const Trial trial{problem, solution, sanitizer, limits, seconds == 0, seed, savedAs};
  return trial.passes() ? 0 : 1;
} catch (const std::exception& error) {
  showProgress("");
  std::fprintf(stderr, "judge: %s\n", error.what());
  return 2;
}
