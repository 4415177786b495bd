// make cases: writes the judge's inputs and answers as NAME.in and NAME.out, numbered in its order.
// usage: export PROBLEM SEED FOLDER
#include "../lib/paths.h"
#include "../lib/plan.h"
#include "../problems.h"

int main(int argc, char** argv) try {
  if (argc != 4) throw std::runtime_error("run this through 'make cases'");
  const Problem& problem = findProblem(argv[1]);
  const auto plan = testPlan(problem, parseSeed(argv[2]));
  const std::string folder = argv[3] + ("/" + problem.name);
  makeFolder(argv[3]);
  makeFolder(folder);
  for (const std::string& old : listFiles(folder + "/stage[12]-*")) std::remove(old.c_str());
  for (std::size_t i = 0; i < plan.size(); ++i) {
    const Test test = plan[i].make();
    const std::string path = folder + "/stage" + std::to_string(plan[i].stage) + "-" +
                             decimal(double(i + 1), "%03.0f-") + test.name;
    writeFile(path + ".in", test.input);
    writeFile(path + ".out", test.expected);
  }
  std::printf("Wrote %zu inputs and their answers to %s\n", plan.size(), forCaller(folder).c_str());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "cases: %s\n", error.what());
  return 2;
}
