// What the tests of the judge share.
#pragma once

#include "check.h"

// An empty folder of its own for each call, which leaves the user's saved counterexamples alone.
inline std::string freshFolder() {
  static int calls = 0;
  std::string folder = built("scratch/" + std::to_string(getpid()) + "-" + std::to_string(++calls));
  makeFolder(folder);
  return folder;
}

inline std::string fileOf(const std::string& name, const std::string& text) {
  std::string path = freshFolder() + "/" + name;
  writeFile(path, text);
  return path;
}

struct Judge {
  std::string problem = "robot_cleaner", seconds = "30", megabytes{}, seed = "1",
              folder = freshFolder();

  std::string line(const std::string& solution) const {
    std::string text = built("judge");
    for (const std::string& word : {problem, solution, seconds, megabytes, seed, folder})
      text += " " + shellQuote(word);
    return text;
  }
  Run operator()(const std::string& solution) const { return run(shell(line(solution)), ""); }
};
