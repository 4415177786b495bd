// What the timing of a slow program shows. These programs use set amounts of CPU time.
#include "../../lib/judge/growth.h"

#include "acting.h"
#include "spender.h"

namespace {

std::string findingOn(const Problem& problem, const std::string& script) {
  const Program program(lookUp(script), freshFolder());
  const Trial trial(problem, program, {}, {kGenerous, false, [](const Progress&) {}});
  const std::optional<Growth> growth = measureGrowth(trial, 4096);
  if (!growth) return "nothing";
  const std::string input = problem.summarise(splitGrids(growth->heavy.test.input));
  return (growth->isSteep ? "steep on " : "flat on ") + input;
}

// The lakes of each pair are told apart by their answers.
std::string findingOnLakes(const std::string& onLight, const std::string& onHeavy) {
  const std::string script = "if [ $answers -gt 99 ]; then " + onHeavy + "\n" +
                             "elif [ $first = 1500 ]; then " + onLight + "\nfi";
  return findingOn(lakeProblem(), onLakes(script));
}

const std::string kSpin = "while :; do :; done";

const Group kTimedInputs("the inputs that are timed", [](const Problem& problem) {
  const GrowthTest& test = problem.growthTest;
  check("the open grid is valid", problem.allValid({problem.openGrid}));
  for (int pair = 0; pair < test.pairs; ++pair) {
    const Grids light = test.generate(pair, Load::kLight);
    const Grids heavy = test.generate(pair, Load::kHeavy);
    check("a pair is valid", problem.allValid(light) && problem.allValid(heavy));
    check("it has one size", problem.format(light).size() == problem.format(heavy).size());
  }
});

const Group kSteep("a steep growth", [] {
  checkEqual("is found on the first pair", findingOnLakes(":", kSpin),
             "steep on a lake of 1500 x 50");
  checkEqual("or on a later one", findingOnLakes(":", "[ $second = 500 ] && too_slow"),
             "steep on a lake of 1500 x 500");
  checkEqual("in rooms too", findingOn(roomProblem(), onRooms(dirtIs("-gt 7") + " && too_slow")),
             "steep on a room of 20 x 20 with 8 dirty cells");
});

const Group kFlat("a flat growth", [] {
  checkEqual("is taken from the first long pair", findingOnLakes(spending(0.8), spending(1.4)),
             "flat on a lake of 1500 x 50");
  checkEqual("or else from the last", findingOn(roomProblem(), onRooms(spending(0.1))),
             "flat on 100 rooms with up to 10 dirty cells");
});

// It starts up in the first time, and needs one of the others on top. It fails the second pair.
std::string findingAfterStartUp(double startUp, double onLight, double onHeavy) {
  const Strings lines{"[ $second = 150 ] && exit", spending(startUp),
                      "[ $answers = 15 ] && " + spending(onLight),
                      "[ $answers -gt 99 ] && " + spending(onHeavy)};
  return findingOn(lakeProblem(), onLakes(join(lines, "\n")));
}

const Group kStartUp("a long start-up", [] {
  checkEqual("does not hide a growth", findingAfterStartUp(0.4, 0.6, 3), "nothing");
  checkEqual("makes no pair long", findingAfterStartUp(1, 0.1, 0.1), "nothing");
  checkEqual("and makes no growth steep", findingAfterStartUp(0.3, 0, 0.5), "nothing");
});

const Group kNothing("timing that shows nothing", [] {
  checkEqual("both are over", findingOnLakes("too_slow", "too_slow"), "nothing");
  checkEqual("the light one is wrong", findingOnLakes("answers=7", "too_slow"), "nothing");
  checkEqual("the heavy one is wrong", findingOnLakes(":", "answers=7"), "nothing");
  checkEqual("the heavy one crashes", findingOnLakes(":", "exit 3"), "nothing");
  checkEqual("there is no time for ten times the light one",
             findingOnLakes(spending(1.1), "too_slow"), "nothing");
  checkEqual("the ratio lies between",
             findingOnLakes("[ $second = 50 ] || exit; " + spending(0.5), spending(3.5)),
             "nothing");
  checkEqual("it explodes in an open room, whatever else it does",
             findingOn(roomProblem(), onRooms(dirtIs("-ne 5") + " && too_slow")), "nothing");
});

}  // namespace
