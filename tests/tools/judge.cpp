// make judge: runs a solution until it fails, then shrinks the input and explains the answer.
// usage: judge PROBLEM SOLUTION TIME_LIMIT SEED FOLDER
// Exits 0 if it passed, 1 on any other verdict, and 2 if it could not be judged.
#include <cerrno>

#include "../lib/report.h"
#include "../lib/shrink.h"
#include "../problems.h"

namespace {

// Overwrites the progress line, on a terminal only. An empty text clears it.
void showProgress(const std::string& text) {
  if (isatty(STDOUT_FILENO) == 0) return;
  std::printf("\r\x1B[K%s", text.c_str());
  std::fflush(stdout);
}

void print(const std::string& text) {
  showProgress("");
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

// Replaces the test and its result with the smallest found that fail in the same way.
std::string shrink(const Problem& problem, const Solution& solution, Limits limits, Test& test,
                   Run& result) {
  const Verdict verdict = verdictOn(result, test.expected, limits);
  const std::size_t before = test.input.size();
  Shrinker shrinker(problem, std::max(10.0, 5 * limits.seconds), [&](const Grids& grids) {
    showProgress("shrinking: " + counted(test.input.size(), "byte"));
    const Test smaller = testOf(problem, test.name, grids);
    const Run next = run(solution.command, smaller.input, limits);
    if (verdictOn(next, smaller.expected, limits) != verdict || next.signal != result.signal)
      return false;
    test = smaller;
    result = next;
    return true;
  });
  shrinker.shrink(splitGrids(test.input));
  const std::string late = shrinker.isOutOfTime() ? ", when the time for shrinking ran out" : "";
  if (test.input.size() == before && late.empty()) return "";
  return "Shrunk from " + std::to_string(before) + " to " + counted(test.input.size(), "byte") +
         late + ".\n";
}

bool judge(const Problem& problem, const Solution& solution, Limits limits, std::uint64_t seed,
           const std::string& folder) {
  const auto plan = testPlan(problem, seed);
  double slowest = 0, megabytes = 0;
  std::string slowestName;
  bool reminded = false;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    Test test = plan[i].make();
    showProgress(std::to_string(i + 1) + "/" + std::to_string(plan.size()) + " " + test.name);
    Run result = run(solution.command, test.input, limits);
    const Verdict verdict = verdictOn(result, test.expected, limits);
    if (!reminded && !result.errors.empty() && verdict != Verdict::kRuntimeError) {
      print("Reminder: it wrote to stderr, which BOJ counts as a runtime error.\n");
      reminded = true;
    }
    if (verdict != Verdict::kPassed) {
      const bool shrinks = verdict == Verdict::kWrongAnswer || verdict == Verdict::kRuntimeError;
      const std::string shrunk = shrinks ? shrink(problem, solution, limits, test, result) : "";
      print(paint(Colour::kRed, nameOf(verdict)) + " on " + test.name +
            causeOf(verdict, result, limits) + "\n" + shrunk + evidence(problem, test, result));
      print(save(problem, test, solution, folder + "/counterexamples"));
      return false;
    }
    if (result.seconds > slowest) slowest = result.seconds, slowestName = test.name;
    megabytes = std::max(megabytes, result.megabytes);
  }
  print(paint(Colour::kGreen, "passed") + " all " + counted(plan.size(), "input") + " (seed " +
        std::to_string(seed) + ")\n");
  std::printf("Slowest: %.3f s, on %s. Peak memory: %.1f MB. Times are this machine's.\n", slowest,
              slowestName.c_str(), megabytes);
  return true;
}

double parseTimeLimit(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end == '\0' && seconds >= 0.001 && seconds <= 3600) return seconds;
  throw std::runtime_error("TIME_LIMIT is '" + text + "', expected seconds from 0.001 to 3600");
}

std::uint64_t parseSeed(const std::string& text) {
  errno = 0;
  const std::uint64_t seed = std::strtoull(text.c_str(), nullptr, 10);
  if (errno == 0 && !text.empty() && text.find_first_not_of("0123456789") == std::string::npos)
    return seed;
  throw std::runtime_error("SEED is '" + text + "', expected a whole number of up to 19 digits");
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 6) throw std::runtime_error("run this through 'make judge'");
  const Problem& problem = findProblem(argv[1]);
  const Limits limits{parseTimeLimit(argv[3])};
  const std::uint64_t seed = parseSeed(argv[4]);
  const std::string given = *argv[2] != '\0' ? argv[2] : problem.name + ".cpp", folder = argv[5];
  showProgress("preparing the solution");
  const Solution solution = prepare(given, folder + "/solutions");
  return judge(problem, solution, limits, seed, folder) ? 0 : 1;
} catch (const CompileError& error) {
  print(paint(Colour::kRed, "compile error") + "\n" + excerpt(error.what(), 30));
  return 1;
} catch (const std::exception& error) {
  showProgress("");
  std::fprintf(stderr, "judge: %s\n", error.what());
  return 2;
}
