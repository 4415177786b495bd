// make judge: runs a solution until it fails, finds out what it can, and reports.
// usage: judge PROBLEM SOLUTION TIME_LIMIT MEMORY_LIMIT SEED FOLDER INPUT
// GIVEN, in the environment, names the build's variables that the user has set.
// Exits 0 if it passed, 1 on any other verdict, and 2 if it could not be judged.
#include "../adapters.h"
#include "../lib/base/shell.h"
#include "../lib/base/terminal.h"
#include "../lib/problem/counterexample.h"
#include "../lib/report/report.h"
#include "../problems.h"

namespace {

struct Request {
  const Problem& problem;
  std::string solution;  // empty for our own
  std::optional<double> seconds;
  std::optional<double> megabytes;
  std::uint64_t seed;
  std::string folder;
  std::string input;  // the path of the user's own, or empty
};

std::optional<double> parseLimit(const std::string& name, const std::string& text,
                                 const std::string& unit, double least, double most) {
  if (text.empty()) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end == '\0' && value >= least && value <= most) return value;
  const std::string expected = unit + " from " + decimal(least) + " to " + decimal(most);
  throw std::runtime_error(name + " is '" + text + "', expected " + expected);
}

Request parseRequest(const Strings& words) {
  if (words.size() != 7) throw std::runtime_error("run this through 'make judge'");
  return {findProblem(words[0]),
          words[1],
          parseLimit("TIME_LIMIT", words[2], "seconds", 0.001, 3600),
          parseLimit("MEMORY_LIMIT", words[3], "megabytes", 1, 65536),
          parseSeed(words[4]),
          words[5],
          words[6].empty() ? "" : fromCaller(words[6])};
}

struct UsersInput {
  Grids grids;
  bool hasMoreGrids = false;  // after the end of the input
};

// The solver's own reader reads it, so it may be in any form that the solver takes.
UsersInput readUsersInput(const Problem& problem, const std::string& path) try {
  useAsStdin(path);
  Grids grids;
  const auto take = [&](const Grid& grid) {
    const std::string fault = problem.whyInvalid(grid);
    const std::string name = problem.gridNoun + " " + std::to_string(grids.size() + 1);
    if (!fault.empty()) throw std::runtime_error(name + " " + fault);
    grids.push_back(grid);
  };
  const auto readGrids = isLake(problem) ? readLakeGrid : readRoomGrids;
  const bool hasMoreGrids = readGrids(take, Rest::kRead);
  if (grids.empty()) throw std::runtime_error("holds no " + problem.gridNoun);
  return {grids, hasMoreGrids};
} catch (const std::exception& error) {
  throw std::runtime_error("INPUT " + path + ": " + error.what());
}

std::string counterexamplePath(const Request& request) {
  return request.folder + "/counterexamples/" + request.problem.name;
}

Plan planFor(const Request& request, const Grids& usersGrids) {
  const Problem& problem = request.problem;
  if (!usersGrids.empty()) {
    return {planGiven(problem, request.input, usersGrids, Stage::kExtremes, Origin::kUser)};
  }
  Plan plan = testPlan(problem, request.seed);
  addCounterexample(counterexamplePath(request), problem, plan);
  return plan;
}

// ---- The replay ---------------------------------------------------------------------------------

std::string setting(const std::string& name, const std::string& value) {
  return " " + name + "=" + pasteable(value);
}

// The Makefile takes SOLUTION and INPUT as they are typed, and expands a $ in these.
std::string buildSettings(const Request& request) {
  const auto unexpanded = [](const std::string& value) { return replaceAll(value, "$", "$$"); };
  std::string settings;
  for (const std::string& name : split(variable("GIVEN"))) {
    settings += setting(name, unexpanded(variable(name.c_str())));
  }
  if (request.folder != "build") settings += setting("BUILD", unexpanded(request.folder));
  return settings;
}

// The command that judges the solution on the saved input, as the solution is by then.
std::string replayOf(const Request& request, const Outcome& failure, const std::string& input) {
  // As INPUT, a full-size input gets twice the usual time, which it did not have in stage 1.
  const bool wouldGetMoreTime =
      failure.stage == Stage::kLikeContest && isFullSize(request.problem, failure.test.input);
  std::string line = "make";
  if (!callerFolder().empty()) line += " -C " + pasteable(absolute("."));
  line += " judge" + setting("PROBLEM", request.problem.name);
  if (!request.solution.empty()) line += setting("SOLUTION", request.solution);
  if (request.seconds || wouldGetMoreTime) {
    line += setting("TIME_LIMIT", decimal(request.seconds.value_or(failure.limits.seconds)));
  }
  if (request.megabytes) line += setting("MEMORY_LIMIT", decimal(*request.megabytes));
  if (request.seed != 1) line += setting("SEED", std::to_string(request.seed));
  return line + buildSettings(request) + setting("INPUT", input);
}

// ---- Judging ------------------------------------------------------------------------------------

// True if it passed.
bool judge(const Request& request, const Program& program, const Plan& plan) {
  const Limits usual = program.language().limits;
  const Limits limits{request.seconds.value_or(usual.seconds),
                      request.megabytes.value_or(usual.megabytes)};
  print(headingFor(request.problem, program, limits, request.solution.empty()));

  const auto onProgress = [](const Progress& progress) { showProgress(describe(progress)); };
  Trial trial(request.problem, program, plan, {limits, !request.seconds, onProgress});
  const Findings findings = examine(trial);
  if (!findings.failure) {
    print(reportOnPass(trial, findings, request.seed));
    return true;
  }
  const Outcome& toMend = findings.toMendFirst().outcome;
  const std::string savedAs =
      saveCounterexample(counterexamplePath(request), toMend.test, toMend.stage, request.input);
  const std::string input = forCaller(savedAs + ".in");
  print(reportOnFailure(trial, findings, {input, replayOf(request, toMend, input)}));
  return false;
}

}  // namespace

int main(int argc, char** argv) try {
  const Request request = parseRequest(Strings(argv + 1, argv + argc));
  makeFolder(request.folder + "/counterexamples");
  const std::string ours = forCaller(request.problem.name + ".cpp");
  const Solution solution = lookUp(request.solution.empty() ? ours : request.solution);
  const UsersInput own =
      request.input.empty() ? UsersInput{} : readUsersInput(request.problem, request.input);
  const Plan plan = planFor(request, own.grids);
  showProgress(buildingNotice());
  try {
    const Program program(solution, request.folder + "/solutions");
    const bool hasPassed = judge(request, program, plan);
    if (own.hasMoreGrids) print(noteOnUnjudged(request.problem, own.grids.size()));
    return hasPassed ? 0 : 1;
  } catch (const CompileError& error) {
    print(reportOn(request.problem, solution, error));
    return 1;
  }
} catch (const std::exception& error) {
  printError("judge", error.what());
  return 2;
}
