// On a terminal, pasted input is answered at once.
#include "../conversation.h"

namespace {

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
  const std::string refusal = converse(ourRooms(), {{"2 1\no*\n31 o.* # next\n", "a size line"}});
  check("a mistyped second room is refused at once", !refusal.empty());
  const std::string surplus = converse(ourRooms(), {{"3 1 o . . *\n", "no more cells"}});
  check("so is a surplus cell", !surplus.empty());
  checkRestIsDropped(ourLake(), "1 2\nLL\n");  // answered
  checkRestIsDropped(ourRooms(), "1 1\n#\n");  // refused
});

}  // namespace
