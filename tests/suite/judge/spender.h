// A stand-in for a solution that needs a known amount of time or memory.
#pragma once

#include "judging.h"

// Builds a filter that copies an answer. Before it copies `answer`, it uses this much CPU time and
// memory, so the verdict does not depend on the machine's speed.
inline std::string spender(int answer, double seconds, int megabytes) {
  static const std::string program = [] {
    const std::string source = fileOf("spender.cpp", R"(#include <cstdio>
#include <cstdlib>
#include <ctime>
int main(int, char** words) {
  int answer = 0;
  if (std::scanf("%d", &answer) != 1) return 1;
  if (answer == std::atoi(words[1])) {
    const long bytes = std::atol(words[3]) << 20;
    volatile char* const memory = new char[bytes];
    for (long i = 0; i < bytes; i += 1024) memory[i] = 1;
    while (std::clock() < std::atof(words[2]) * CLOCKS_PER_SEC) continue;
  }
  std::printf("%d\n", answer);
})");
    run(shell("${CXX:-g++} " + source + " -o " + source + ".out"));
    return source + ".out";
  }();
  return ourLake() + " | " + program + " " + decimal(answer) + " " + decimal(seconds) + " " +
         decimal(megabytes);
}
