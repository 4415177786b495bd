// make bench: times our solver, the baseline and perhaps another solution, as whole processes.
// usage: bench PROBLEM SOLUTION     (either may be empty)
#include <cmath>
#include <deque>

#include "../lib/base/shell.h"
#include "../lib/base/terminal.h"
#include "../lib/judge/verdict.h"
#include "../lib/solution/program.h"
#include "../problems.h"

namespace {

constexpr Limits kLimits{10, 4096, 256};
constexpr int kRounds = 15;
constexpr double kSecondsPerFamily = 20;  // a slow solution gets fewer rounds

using Programs = std::deque<Program>;
constexpr std::size_t kOwnPrograms = 2;  // the baseline and ours come first

struct Timing {
  std::vector<double> milliseconds;
  double megabytes = 0;
  bool agrees = true;
  bool wasStopped = false;  // for its time, and then it is not run again on this family
};

double medianOf(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

double geometricMeanOf(const std::vector<double>& values) {
  double product = 1;
  for (const double value : values) product *= value;
  return std::pow(product, 1 / double(values.size()));
}

// The first `count` programs take turns, so noise hits them alike. The baseline sets the answer.
std::vector<Timing> measure(const Programs& programs, std::size_t count, const std::string& input) {
  const Strings expected = split(programs[0].run(input, kLimits).output);
  std::vector<Timing> timings(count);
  double spent = 0;
  for (int round = 0; round < kRounds && spent < kSecondsPerFamily; ++round) {
    for (std::size_t i = 0; i < count; ++i) {
      Timing& timing = timings[i];
      if (timing.wasStopped) continue;
      const Run result = programs[i].run(input, kLimits);
      timing.wasStopped = isOverTime(result, kLimits);
      if (timing.wasStopped) continue;
      timing.milliseconds.push_back(result.wallSeconds * 1000);
      timing.megabytes = std::max(timing.megabytes, result.megabytes);
      if (result.exitCode != 0 || split(result.output) != expected) timing.agrees = false;
      spent += result.wallSeconds;
    }
  }
  return timings;
}

// Against the baseline; 0 if it failed, was stopped or gave another answer.
double speedOf(const Timing& timing, const Timing& baseline) {
  if (!timing.agrees || timing.wasStopped || baseline.wasStopped) return 0;
  return medianOf(baseline.milliseconds) / medianOf(timing.milliseconds);
}

std::string asRatio(double speed) { return decimal(speed, speed < 0.1 ? "%.1gx" : "%.2fx"); }

std::string cellFor(const Timing& timing, double speed) {
  if (!timing.agrees) return "failed, or another answer";
  if (timing.wasStopped) return "stopped: over " + decimal(kLimits.seconds) + " s";
  return decimal(medianOf(timing.milliseconds), "%.1f ms") +
         decimal(timing.megabytes, " %5.1f MB ") + padLeft(asRatio(speed), 7);
}

void printRow(std::string name, const Strings& cells, const std::string& input = "") {
  name.resize(14, ' ');
  std::string row = name;
  for (const std::string& cell : cells) row += " | " + padLeft(cell, 27);
  if (!input.empty()) row += " | " + input;
  print(row + "\n");
}

// Prints one problem's table. False if any answer differs.
bool bench(const Problem& problem, const std::string& other) {
  Strings solutions{forCaller("tests/" + problem.name + "/baseline.cpp"),
                    forCaller(problem.name + ".cpp")};
  Strings titles{"baseline", "ours"};
  if (!other.empty()) {
    solutions.push_back(other);
    titles.emplace_back("SOLUTION");
  }
  Programs programs;
  for (const std::string& solution : solutions) {
    programs.emplace_back(lookUp(solution), BUILD_DIR "/benchmarked");
  }
  print("\n");
  printRow(problem.name, titles, "input");

  std::vector<std::vector<double>> speeds(programs.size());
  bool allAgree = true;
  for (const Workload& family : problem.benchmarks) {
    Random random(1);
    const Grids grids = family.generate(random, 0);
    const std::size_t count = problem.allValid(grids) ? programs.size() : kOwnPrograms;
    const std::vector<Timing> timings = measure(programs, count, problem.format(grids));
    Strings cells(programs.size(), "past BOJ's limits");
    for (std::size_t i = 0; i < count; ++i) {
      const double speed = speedOf(timings[i], timings[0]);
      speeds[i].push_back(speed);
      cells[i] = cellFor(timings[i], speed);
      if (!timings[i].agrees) allAgree = false;
    }
    std::string input = counted(grids.size(), problem.gridNoun);
    if (&family == &problem.benchmarks.front()) input += ", like the contest's";
    printRow(family.name, cells, input);
  }

  Strings means;
  for (const std::vector<double>& ofOneProgram : speeds) {
    const double mean = geometricMeanOf(ofOneProgram);
    means.push_back(mean > 0 ? asRatio(mean) : "-");
  }
  printRow("geometric mean", means);
  return allAgree;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("run this through 'make bench'");
  const std::string name = argv[1];
  const std::string other = argv[2];
  const bool isBoth = name.empty() && other.empty();
  const Problems problems = isBoth ? allProblems() : Problems{findProblem(name)};
  bool allAgree = true;
  for (const Problem& problem : problems) {
    if (!bench(problem, other)) allAgree = false;
  }
  print("\nMedians of up to " + counted(kRounds, "run") +
        ". Ratios are speed against tests/PROBLEM/baseline.cpp.\n");
  print(allAgree ? "All answers agree.\n" : "Not all answers agree.\n");
  return allAgree ? 0 : 1;
} catch (const std::exception& error) {
  printError("bench", error.what());
  return 2;
}
