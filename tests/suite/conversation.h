// Types at a program on a terminal of its own.
#pragma once

#include <fcntl.h>
#include <poll.h>

#include "check.h"

struct Exchange {
  std::string typed;
  std::string awaited;
};

// Adds what the terminal shows, until the awaited text has come. False if it never does.
inline bool await(int terminal, const std::string& awaited, std::string& shown) {
  pollfd ready{terminal, POLLIN, 0};
  while (!contains(shown, awaited)) {
    char byte = 0;
    if (poll(&ready, 1, 20000) <= 0 || read(terminal, &byte, 1) != 1) return false;
    shown += byte;
  }
  return true;
}

// Runs a shell line on a new terminal. Returns all that it showed, or "" if a text never came.
inline std::string converse(const std::string& line, const std::vector<Exchange>& script) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) {
    throw std::runtime_error("cannot open a terminal");
  }
  fcntl(terminal, F_SETFD, FD_CLOEXEC);
  const std::string device = ptsname(terminal);
  const int keptOpen = open(device.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC);
  std::FILE* const program = popen((line + " <" + device + " >" + device + " 2>&1").c_str(), "r");
  std::string shown;
  for (const auto& [typed, awaited] : script) {
    const bool isTyped = write(terminal, typed.data(), typed.size()) >= 0;
    if (isTyped && await(terminal, awaited, shown)) continue;
    shown.clear();
    break;
  }
  close(terminal);  // a program that is still reading must end now, or pclose hangs
  close(keptOpen);
  pclose(program);
  return shown;
}
