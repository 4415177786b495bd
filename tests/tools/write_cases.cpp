// make cases: writes the judge's inputs and answers as NAME.in and NAME.out, numbered in its order.
// usage: write_cases PROBLEM SEED FOLDER
#include "../lib/base/shell.h"
#include "../lib/base/terminal.h"
#include "../lib/problem/plan.h"
#include "../problems.h"

int main(int argc, char** argv) try {
  if (argc != 4) throw std::runtime_error("run this through 'make cases'");
  const Problem& problem = findProblem(argv[1]);
  const Plan plan = testPlan(problem, parseSeed(argv[2]));
  const std::string folder = within(argv[3], problem.name);
  makeFolder(argv[3]);
  makeFolder(folder);
  for (const std::string& old : listFiles(folder + "/stage[12]-*")) std::remove(old.c_str());

  for (std::size_t i = 0; i < plan.size(); ++i) {
    const Test test = plan[i].make();
    const std::string stage = std::to_string(static_cast<int>(plan[i].stage));
    const std::string number = decimal(double(i + 1), "%03.0f");
    const std::string path = folder + "/stage" + stage + "-" + number + "-" + test.name;
    writeFile(path + ".in", test.input);
    writeFile(path + ".out", test.expected);
  }
  const std::string place = harmless(forCaller(folder));
  print("Wrote " + counted(plan.size(), "input") + " and their answers to " + place + "\n");
  return 0;
} catch (const std::exception& error) {
  printError("cases", error.what());
  return 2;
}
