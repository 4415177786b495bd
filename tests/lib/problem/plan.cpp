#include "plan.h"

#include <cerrno>

#include "../base/files.h"

namespace {

// The official samples are the only cases in the first stage.
void addCases(const Problem& problem, Stage stage, Plan& plan) {
  for (const std::string& name : caseNames(problem)) {
    if (startsWith(name, "sample") != (stage == Stage::kLikeContest)) continue;
    const auto make = [&problem, name] { return namedCase(problem, name); };
    plan.push_back({name, stage, Scale::kSmall, Probe::kYes, make});
  }
}

// Each input's seed comes from its name, so a new workload changes no other.
void addWorkload(const Problem& problem, const Workload& workload, Stage stage, std::uint64_t seed,
                 Plan& plan) {
  for (int index = 0; index < workload.count; ++index) {
    std::string name = workload.name;
    if (workload.count > 1) name += "-" + std::to_string(index + 1);
    const auto make = [&problem, &workload, name, index, seed] {
      Random random(hashOf(name + " with seed " + std::to_string(seed) + "."));
      return testOf(problem, name, workload.generate(random, index));
    };
    const Probe probe = index == workload.count - 1 ? workload.probe : Probe::kNo;
    plan.push_back({name, stage, workload.scale, probe, make, Origin::kJudge, workload.shape});
  }
}

}  // namespace

Test testOf(const Problem& problem, const std::string& name, const Grids& grids) {
  std::string expected;
  for (const Grid& grid : grids) expected += std::to_string(problem.answer(grid)) + "\n";
  return {name, problem.format(grids), expected};
}

Test namedCase(const Problem& problem, const std::string& name) {
  const std::string path = "tests/" + problem.name + "/cases/" + name;
  return {name, readFile(path + ".in"), readFile(path + ".out")};
}

Strings caseNames(const Problem& problem) {
  const std::string folder = "tests/" + problem.name + "/cases";
  Strings names;
  for (const std::string& path : listFiles(folder + "/*.in")) names.push_back(stemOf(path));
  if (names.empty()) throw std::runtime_error("no cases in " + folder);
  return names;
}

Plan testPlan(const Problem& problem, std::uint64_t seed) {
  Plan plan;
  addCases(problem, Stage::kLikeContest, plan);
  for (const Workload& workload : problem.likeContest) {
    addWorkload(problem, workload, Stage::kLikeContest, seed, plan);
  }
  addCases(problem, Stage::kExtremes, plan);
  for (const Workload& workload : problem.extremes) {
    addWorkload(problem, workload, Stage::kExtremes, seed, plan);
  }
  return plan;
}

PlannedTest planGiven(const Problem& problem, const std::string& name, const Grids& grids,
                      Stage stage, Origin origin) {
  const auto make = [&problem, name, grids] { return testOf(problem, name, grids); };
  return {name, stage, Scale::kLarge, Probe::kYes, make, origin};
}

std::uint64_t parseSeed(const std::string& text) {
  const bool isNumber = !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
  errno = 0;
  const std::uint64_t seed = std::strtoull(text.c_str(), nullptr, 10);
  if (isNumber && errno == 0) return seed;
  throw std::runtime_error("SEED is '" + text + "', expected a whole number of up to 19 digits");
}
