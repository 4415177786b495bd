// Ties the rooms' generators, brute force and picture to the tools.
#include "../problems.h"
#include "brute_force.h"
#include "generator.h"
#include "picture.h"

const Problem& roomProblem() {
  static const Problem problem{
      "robot_cleaner",    "*x",           rooms::format,      rooms::isValid,
      rooms::bruteForce,  rooms::picture, rooms::randomInput, rooms::worstCases(),
      rooms::benchmarks()};
  return problem;
}
