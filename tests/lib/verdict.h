// The judge's inputs, in the order it runs them, and its verdict on one run.
#pragma once

#include <functional>

#include "problem.h"
#include "process.h"

enum class Verdict { kPassed, kWrongAnswer, kRuntimeError, kTimeLimit, kMemoryLimit };

inline std::string nameOf(Verdict verdict) {
  const char* const names[] = {"passed", "wrong answer", "runtime error", "time limit",
                               "memory limit"};
  return names[static_cast<int>(verdict)];
}

inline Verdict verdictOn(const Run& result, const std::string& expected, Limits limits) {
  if (result.flooded) return Verdict::kWrongAnswer;
  if (result.megabytes > limits.megabytes) return Verdict::kMemoryLimit;
  if (result.seconds > limits.seconds) return Verdict::kTimeLimit;
  if (result.exitCode != 0 || result.leftChildren) return Verdict::kRuntimeError;
  return split(result.output) == split(expected) ? Verdict::kPassed : Verdict::kWrongAnswer;
}

struct Test {
  std::string name, input, expected;
};

inline Test testOf(const Problem& problem, const std::string& name, const Grids& grids) {
  return {name, problem.format(grids), problem.expectedOutput(grids)};
}

inline Test namedCase(const Problem& problem, const std::string& name) {
  const std::string path = "tests/" + problem.name + "/cases/" + name;
  return {"case " + name, readFile(path + ".in"), readFile(path + ".out")};
}

// The official samples first. Throws if there are no cases.
inline Strings caseNames(const Problem& problem) {
  const std::string folder = "tests/" + problem.name + "/cases";
  Strings names;
  for (const std::string& path : listFiles(folder + "/*.in")) names.push_back(stemOf(path));
  if (names.empty()) throw std::runtime_error("no cases in " + folder);
  std::stable_partition(names.begin(), names.end(),
                        [](const std::string& name) { return name.rfind("sample", 0) == 0; });
  return names;
}

// A test that is made only on demand: generating and solving a worst case takes a while.
struct PlannedTest {
  std::string name;
  std::function<Test()> make;
};

// Named cases, then random inputs of growing size, then the worst cases.
inline std::vector<PlannedTest> testPlan(const Problem& problem, std::uint64_t seed) {
  constexpr int kRandomInputs = 200;
  std::vector<PlannedTest> plan;
  const auto addGenerated = [&](const std::string& name, std::uint64_t ownSeed,
                                const std::function<Grids(Random&)>& generate) {
    plan.push_back({name, [&problem, name, ownSeed, generate] {
                      Random random(ownSeed);
                      return testOf(problem, name, generate(random));
                    }});
  };
  for (const std::string& name : caseNames(problem))
    plan.push_back({"case " + name, [&problem, name] { return namedCase(problem, name); }});
  for (int i = 0; i < kRandomInputs; ++i)
    addGenerated("random input " + std::to_string(i + 1), seed * kRandomInputs + i,
                 [&problem, i](Random& random) {
                   return problem.randomInput(random, i * 100 / kRandomInputs);
                 });
  for (const Workload& worst : problem.worstCases)
    addGenerated(std::string("worst case ") + worst.name, seed, worst.generate);
  return plan;
}
