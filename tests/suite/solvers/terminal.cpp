// On a terminal, pasted input is answered at once, and only a terminal gets colour and progress.
#include <fcntl.h>
#include <poll.h>

#include "../judge/judging.h"

namespace {

struct Exchange {
  std::string typed;
  std::string awaited;
};

// Adds what the terminal shows, until the awaited text has come. False if it never does.
bool await(int terminal, const std::string& awaited, std::string& shown) {
  pollfd ready{terminal, POLLIN, 0};
  while (!contains(shown, awaited)) {
    char byte = 0;
    if (poll(&ready, 1, 20000) <= 0 || read(terminal, &byte, 1) != 1) return false;
    shown += byte;
  }
  return true;
}

// Runs a shell line on a new terminal. Returns all that it showed, or "" if a text never came.
std::string converse(const std::string& line, const std::vector<Exchange>& script) {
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

void checkRestIsDropped(const std::string& program, const std::string& paste) {
  const std::string line = "(" + program + R"(; echo ended; read next; echo "<$next>"))";
  const std::string shown = converse(line, {{paste + "rest\nof it", "ended"}, {"typed\n", ">"}});
  checkHolds("the rest of a paste does not reach the shell", shown, {"<typed>"});
}

const Group kTerminal("terminal", [] {
  // Each awaited answer appears nowhere in the echo of what was typed.
  const std::string lake = converse(ourLake(), {{"1 9\nLXXXXXXXL\n", "4"}});
  check("a pasted lake is answered at once", !lake.empty());
  const std::string rooms = converse(ourRooms(), {{"4 1\no..*\n", "3"}, {"8 1\no......*\n", "7"}});
  check("each pasted room is answered at once", !rooms.empty());
  checkRestIsDropped(ourLake(), "1 2\nLL\n");  // answered
  checkRestIsDropped(ourRooms(), "1 1\n#\n");  // refused

  const std::string explain = built("explain") + " robot_cleaner";
  const Exchange room{"2 1\no*\n", "1 move, R"};
  checkHolds("colour on a terminal", converse("NO_COLOR= " + explain, {room}), {"\x1B["});
  checkHolds("no colour under NO_COLOR", converse("NO_COLOR=1 " + explain, {room}), {"move"},
             {"\x1B"});
  checkHolds("progress on a terminal", converse(roomJudge().line("true"), {{"", "Replay"}}),
             {"\r\x1B[K1/", "sample-1"});
});

}  // namespace
