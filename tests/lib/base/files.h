// Files and their paths.
#pragma once

#include <fcntl.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

#include "text.h"

// "a/b.in" has the name "b.in", the stem "b" and the extension "in".
inline std::string fileNameOf(const std::string& path) { return path.substr(path.rfind('/') + 1); }

inline std::string stemOf(const std::string& path) {
  const std::string name = fileNameOf(path);
  return name.substr(0, name.rfind('.'));
}

inline std::string extensionOf(const std::string& path) {
  const std::string name = fileNameOf(path);
  return contains(name, ".") ? name.substr(name.rfind('.') + 1) : "";
}

inline std::string within(const std::string& folder, const std::string& path) {
  return folder.empty() || startsWith(path, "/") ? path : folder + "/" + path;
}

inline std::string absolute(const std::string& path) {
  char* const resolved = realpath(path.c_str(), nullptr);
  std::string text = resolved == nullptr ? path : resolved;
  std::free(resolved);
  return text;
}

inline bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }
inline bool isExecutable(const std::string& path) { return access(path.c_str(), X_OK) == 0; }

inline bool isFile(const std::string& path) {
  struct stat file {};
  return stat(path.c_str(), &file) == 0 && S_ISREG(file.st_mode);
}

inline bool isSameFile(const std::string& path, const std::string& otherPath) {
  struct stat file {};
  struct stat other {};
  if (stat(path.c_str(), &file) != 0 || stat(otherPath.c_str(), &other) != 0) return false;
  return file.st_dev == other.st_dev && file.st_ino == other.st_ino;
}

// The paths that match a pattern, sorted. It may start with ~, as in a shell.
inline Strings listFiles(const std::string& pattern) {
  glob_t found{};
  glob(pattern.c_str(), GLOB_TILDE, nullptr, &found);
  Strings paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

inline void makeFolder(const std::string& path) {
  mkdir(path.c_str(), 0777);
  if (access((path + "/.").c_str(), W_OK) != 0) throw std::runtime_error("cannot write in " + path);
}

inline std::string readFile(const std::string& path) {
  std::FILE* const file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) throw std::runtime_error("cannot read " + path);
  std::string text;
  char block[1 << 16];
  while (const std::size_t count = std::fread(block, 1, sizeof block, file)) {
    text.append(block, count);
  }
  std::fclose(file);
  return text;
}

inline void useAsStdin(const std::string& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) throw std::runtime_error("cannot be opened");
  dup2(file, STDIN_FILENO);
}

inline void writeFile(const std::string& path, const std::string& text) {
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) throw std::runtime_error("cannot write " + path);
  const bool isWritten = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  const bool isClosed = std::fclose(file) == 0;
  if (!isWritten || !isClosed) throw std::runtime_error("cannot write " + path);
}
