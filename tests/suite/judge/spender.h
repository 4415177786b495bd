// A stand-in for a solution that needs a known amount of time or memory.
#pragma once

#include "judging.h"

// A filter that copies an answer. It first uses this much CPU time and memory if that is `answer`,
// so the verdict does not depend on the machine's speed.
inline std::string spendingFilter(int answer, double seconds, int megabytes) {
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
  return program + " " + decimal(answer) + " " + decimal(seconds) + " " + decimal(megabytes);
}

// A solution to lakes that does so.
inline std::string spender(int answer, double seconds, int megabytes) {
  return ourLake() + " | " + spendingFilter(answer, seconds, megabytes);
}

// A shell command that only uses this much CPU time.
inline std::string spending(double seconds) {
  return "echo 0 | " + spendingFilter(0, seconds, 0) + " > /dev/null";
}
