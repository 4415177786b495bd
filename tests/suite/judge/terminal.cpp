// Only a terminal gets colour and progress.
#include "../conversation.h"
#include "judging.h"

namespace {

const Group kTerminal("colour and progress", [] {
  const std::string explain = built("explain") + " robot_cleaner";
  const Exchange room{"2 1\no*\n", "1 move, R"};
  checkHolds("colour on a terminal", converse("NO_COLOR= " + explain, {room}), {"\x1B["});
  checkHolds("no colour under NO_COLOR", converse("NO_COLOR=1 " + explain, {room}), {"move"},
             {"\x1B"});
  checkHolds("progress on a terminal", converse(roomJudge().line("true"), {{"", "Replay"}}),
             {"\r\x1B[K1/", "sample-1"});
});

}  // namespace
