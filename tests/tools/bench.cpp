// make bench: times our solver, the baseline and perhaps another solution, as whole processes.
// usage: bench PROBLEM SOLUTION     (either may be empty)
#include <cmath>
#include <deque>

#include "../lib/solution.h"
#include "../problems.h"

namespace {

constexpr Limits kLimits{120, 4096, 256};
constexpr int kRounds = 15;
constexpr double kSecondsPerFamily = 20;  // a slow solution gets fewer rounds

struct Timing {
  std::vector<double> milliseconds;
  double megabytes = 0;
  bool agrees = true;

  double median() {
    std::sort(milliseconds.begin(), milliseconds.end());
    return milliseconds[milliseconds.size() / 2];
  }
};

// The programs take turns, so that noise hits them alike. The first one sets the answer.
std::vector<Timing> measure(const std::deque<Solution>& programs, const std::string& input) {
  const Strings expected = split(programs[0].run(input, kLimits).output);
  std::vector<Timing> timings(programs.size());
  double spent = 0;
  for (int round = 0; round < kRounds && spent < kSecondsPerFamily; ++round)
    for (std::size_t i = 0; i < programs.size(); ++i) {
      const Run result = programs[i].run(input, kLimits);
      timings[i].milliseconds.push_back(result.wallSeconds * 1000);
      timings[i].megabytes = std::max(timings[i].megabytes, result.megabytes);
      if (result.exitCode != 0 || split(result.output) != expected) timings[i].agrees = false;
      spent += result.wallSeconds;
    }
  return timings;
}

// Prints one problem's table. False if any answer differs.
bool bench(const Problem& problem, const std::string& other) {
  const std::string folder = BUILD_DIR "/benchmarked";
  std::deque<Solution> programs;
  for (const std::string& given : {forCaller("tests/" + problem.name + "/baseline.cpp"),
                                   forCaller(problem.name + ".cpp"), other})
    if (!given.empty()) programs.emplace_back(given, folder).build();
  const Strings titles{"baseline", "ours", "SOLUTION"};
  std::printf("\n%-14s", problem.name.c_str());
  for (std::size_t i = 0; i < programs.size(); ++i) std::printf(" | %27s", titles.at(i).c_str());
  std::printf("\n");

  std::vector<double> means(programs.size(), 1);  // 0 once a program has given another answer
  for (const Workload& family : problem.benchmarks) {
    Random random(1);
    std::vector<Timing> timings = measure(programs, problem.format(family.generate(random, 0)));
    std::printf("%-14s", family.name);
    for (std::size_t i = 0; i < programs.size(); ++i) {
      const double ratio = timings[i].agrees ? timings[0].median() / timings[i].median() : 0;
      means[i] *= std::pow(ratio, 1 / static_cast<double>(problem.benchmarks.size()));
      if (ratio == 0)
        std::printf(" | %27s", "failed, or another answer");
      else
        std::printf(" | %7.1f ms %5.1f MB %6.2fx", timings[i].median(), timings[i].megabytes,
                    ratio);
    }
    std::printf("\n");
    std::fflush(stdout);
  }
  std::printf("%-14s", "geometric mean");
  for (const double mean : means)
    mean > 0 ? std::printf(" | %26.2fx", mean) : std::printf(" | %27s", "-");
  std::printf("\n");
  return std::count(means.begin(), means.end(), 0.0) == 0;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("run this through 'make bench'");
  const bool isBoth = *argv[1] == '\0' && *argv[2] == '\0';
  bool agree = true;
  for (const Problem& problem : isBoth ? allProblems() : Problems{findProblem(argv[1])})
    agree = bench(problem, argv[2]) && agree;
  std::printf(
      "\nMedians of up to %d runs. Ratios are speed against tests/PROBLEM/baseline.cpp.\n%s\n",
      kRounds, agree ? "All answers agree." : "Not all answers agree.");
  return agree ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 2;
}
