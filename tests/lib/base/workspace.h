// A folder of this run's own, so that two runs at once cannot meet.
#pragma once

#include <cstdio>
#include <string>

// It is removed however the run ends, also by Ctrl-C or a kill.
class Workspace {
 public:
  explicit Workspace(const std::string& parent);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  const std::string& path() const { return path_; }  // absolute

 private:
  std::string path_;
  std::FILE* janitor_;
};
