// On a terminal, pasted input is answered at once, and only a terminal gets colour and progress.
#include <fcntl.h>
#include <poll.h>

#include "judging.h"

namespace {

// Runs a shell line on a new terminal. Types each text in turn, and after each waits for what is
// paired with it to appear. Returns all that the terminal showed, or "" if something never came.
std::string converse(const std::string& line,
                     const std::vector<std::pair<std::string, std::string>>& script) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0)
    throw std::runtime_error("cannot open a terminal");
  fcntl(terminal, F_SETFD, FD_CLOEXEC);
  const std::string device = ptsname(terminal);
  const int keptOpen = open(device.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC);
  std::FILE* program = popen((line + " <" + device + " >" + device + " 2>&1").c_str(), "r");
  std::string shown;
  bool came = true;
  for (const auto& [typed, awaited] : script) {
    came = came && write(terminal, typed.data(), typed.size()) >= 0;
    for (pollfd ready{terminal, POLLIN, 0}; came && !contains(shown, awaited);) {
      char byte = 0;
      came = poll(&ready, 1, 20000) > 0 && read(terminal, &byte, 1) == 1;
      shown += byte;
    }
  }
  close(terminal);
  close(keptOpen);
  pclose(program);
  return came ? shown : "";
}

const Group kTerminal("terminal", [] {
  // Each awaited answer appears nowhere in the echo of what was typed.
  check("a pasted lake is answered at once",
        !converse(built("swan_lake"), {{"1 9\nLXXXXXXXL\n", "4"}}).empty());
  check(
      "each pasted room is answered at once",
      !converse(built("robot_cleaner"), {{"4 1\no..*\n", "3"}, {"8 1\no......*\n", "7"}}).empty());

  for (const std::string paste :
       {"swan_lake\n1 2\nLL\n", "robot_cleaner\n1 1\n#\n"}) {  // answered; refused
    const std::string line =
        "(" + built(split(paste)[0]) + "; echo ended; read next; echo \"<$next>\")";
    const std::string shown = converse(line, {{paste + "rest\nof it", "ended"}, {"typed\n", ">"}});
    check("the rest of a paste does not reach the shell", contains(shown, "<typed>"), shown);
  }

  const std::string explain = built("explain") + " robot_cleaner";
  const std::vector<std::pair<std::string, std::string>> script{{"2 1\no*\n", "1 move, R"}};
  check("colour on a terminal", contains(converse("NO_COLOR= " + explain, script), "\x1B["));
  const std::string plain = converse("NO_COLOR=1 " + explain, script);
  check("no colour under NO_COLOR", !plain.empty() && !contains(plain, "\x1B"));
  check("progress on a terminal",
        !converse(Judge{}.line("true"), {{"", "1/"}, {"", "Replay"}}).empty());
});

}  // namespace
