#include "plan.h"

#include <cerrno>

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

std::vector<PlannedTest> testPlan(const Problem& problem, std::uint64_t seed) {
  std::vector<PlannedTest> plan;
  const auto addCases = [&](int stage) {  // the official samples are the only ones in stage 1
    for (const std::string& name : caseNames(problem))
      if (startsWith(name, "sample") == (stage == 1))
        plan.push_back({name, stage, true, [&problem, name] { return namedCase(problem, name); }});
  };
  std::uint64_t ownSeed = seed << 16;
  const auto addGenerated = [&](int stage, const std::vector<Workload>& workloads) {
    for (const Workload& workload : workloads)
      for (int i = 0; i < workload.count; ++i) {
        const std::string name =
            workload.name + (workload.count > 1 ? "-" + std::to_string(i + 1) : "");
        plan.push_back({name, stage, workload.isProbe && i == workload.count - 1,
                        [&problem, &workload, name, i, start = ownSeed++ ^ seed >> 48] {
                          Random random(start);
                          return testOf(problem, name, workload.generate(random, i));
                        }});
      }
  };
  addCases(1);
  addGenerated(1, problem.likeContest);
  addCases(2);
  addGenerated(2, problem.extremes);
  return plan;
}

std::uint64_t parseSeed(const std::string& text) {
  errno = 0;
  const std::uint64_t seed = std::strtoull(text.c_str(), nullptr, 10);
  if (errno == 0 && !text.empty() && text.find_first_not_of("0123456789") == std::string::npos)
    return seed;
  throw std::runtime_error("SEED is '" + text + "', expected a whole number of up to 19 digits");
}
