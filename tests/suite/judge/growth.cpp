// What the timing of a slow program shows. These programs use set amounts of CPU time.
#include "../../lib/judge/growth.h"

#include "../../swan_lake/generator.h"
#include "../../swan_lake/route.h"
#include "acting.h"
#include "spender.h"

namespace {

// The longer try, which ran out of this much time.
Outcome stoppedOn(const Problem& problem, const Grid& grid, double seconds = 1) {
  Outcome outcome{
      testOf(problem, "", {grid}), Stage::kLikeContest, Origin::kJudge, {seconds, 4096}};
  outcome.verdict = Verdict::kTimeLimit;
  return outcome;
}

Growth growthOf(const Problem& problem, const std::string& script, const Outcome& longerTry) {
  const Program program(lookUp(script), freshFolder());
  const Trial trial(problem, program, {}, {kGenerous, false, [](const Progress&) {}});
  return measureGrowth(trial, longerTry);
}

std::string findingOn(const Problem& problem, const std::string& script) {
  const Growth growth = growthOf(problem, script, stoppedOn(problem, problem.openGrid));
  if (growth.slope == Growth::Slope::kUnknown) return "nothing";
  std::string slope = growth.wasLevel ? "level" : "mild";
  if (growth.slope == Growth::Slope::kSteep) slope = "steep";
  const std::string input = problem.summarise(splitGrids(growth.timed.back().test.input));
  return slope + " on " + input;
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

// Otherwise a binary search would have next to nothing to do on it, and look steep.
const Group kLightLake("a search of the light lake on too early a day", [] {
  for (int pair = 0; pair < 3; ++pair) {
    const Grid grid = lake::fewDaysOrMany(pair, Load::kLight)[0];
    const Distances days = lake::meltDays(grid);
    check("the swans meet on day 15", lakeProblem().answer(grid) == 15);
    for (const Cell swan : findAll(grid, "L")) {
      const auto isWater = [&](Cell cell) { return at(days, cell) < 15; };
      long unreached = 0;
      for (const std::vector<int>& row : distancesFrom(grid, {swan}, isWater)) {
        unreached += std::count(row.begin(), row.end(), kFar);
      }
      check("it covers over 40%, from either swan", unreached < areaOf(grid) * 6 / 10);
    }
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

const Group kLevel("a level growth", [] {
  checkEqual("is taken from the first long pair", findingOnLakes(spending(1), spending(1.2)),
             "level on a lake of 1500 x 50");
  checkEqual("or else from the last", findingOn(roomProblem(), onRooms(spending(0.1))),
             "level on 100 rooms with up to 10 dirty cells");
});

const Group kMild("a mild growth", [] {
  checkEqual("is not level, and not taken from the first pair",
             findingOnLakes(spending(0.8), spending(1.6)), "mild on a lake of 1500 x 150");
});

// One room of 5 dirty cells and one of 8 are the first pair. It fails the second.
std::string findingOnRooms(double onLight, double onHeavy) {
  const Strings lines{dirtIs("-eq 5") + " && " + spending(onLight),
                      dirtIs("-eq 8") + " && " + spending(onHeavy), dirtIs("-eq 7") + " && exit"};
  return findingOn(roomProblem(), onRooms(join(lines, "\n")));
}

const Group kRoomThresholds("what three more dirty cells may cost", [] {
  checkEqual("12 times, as in a bitmask DP", findingOnRooms(0.2, 2.4),
             "level on a room of 20 x 20 with 8 dirty cells");
  checkEqual("25 times shows nothing", findingOnRooms(0.15, 3.75), "nothing");
});

const Group kLevelThenStopped("a level pair, and then one that is cut short", [] {
  const auto wasLevel = [](double onHeavy, const std::string& stopped) {
    const Strings lines{"[ $second = 150 ] && " + stopped,
                        "[ $second = 50 ] && [ $answers = 15 ] && " + spending(0.3),
                        "[ $second = 50 ] && [ $answers -gt 99 ] && " + spending(onHeavy)};
    const Problem& problem = lakeProblem();
    const Growth growth =
        growthOf(problem, onLakes(join(lines, "\n")), stoppedOn(problem, problem.openGrid));
    check("shows no slope", growth.slope == Growth::Slope::kUnknown);
    return growth.wasLevel;
  };
  check("speaks against daily work", wasLevel(0, "too_slow"));
  check("also if the heavy lake ends it", wasLevel(0, "[ $answers -gt 99 ] && exit"));
  check("but one that is not level does not", !wasLevel(1, "too_slow"));
});

// The first pair is of 1500 x 50, and its light lake is the slower, at 1.8 s.
std::string onFirstPair() {
  const std::string onLight = "[ $answers = 15 ] && " + spending(1.8);
  const std::string onHeavy = "[ $second = 50 ] && [ $answers -gt 99 ] && " + spending(0.3);
  return onLight + "\n" + onHeavy;
}

bool isUnevenWith(const Outcome& longerTry) {
  return growthOf(lakeProblem(), onLakes(onFirstPair()), longerTry).uneven.has_value();
}

Outcome stoppedOnLake(int width, double seconds) {
  return stoppedOn(lakeProblem(), lake::swansInCorners(filled(1500, width, 'X'))[0], seconds);
}

const Group kUneven("ice that costs more for each cell", [] {
  check("over 3 times the slower lake", isUnevenWith(stoppedOnLake(25, 3.6)));
  check("not only the quicker one", !isUnevenWith(stoppedOnLake(50, 4.5)));
  check("a far smaller lake shows nothing", !isUnevenWith(stoppedOnLake(10, 60)));
  check("nor does a far larger one", !isUnevenWith(stoppedOnLake(200, 60)));
  Outcome extreme = stoppedOnLake(50, 60);
  extreme.stage = Stage::kExtremes;
  check("nor one that is unlike the contest's", !isUnevenWith(extreme));
  extreme.origin = Origin::kUser;
  check("unless it is the user's own", isUnevenWith(extreme));
});

const Group kUnevenRooms("the shape of a room", [] {
  const Problem& problem = roomProblem();
  const Outcome costly = stoppedOn(problem, problem.openGrid, 60);
  const Growth growth = growthOf(problem, onRooms(spending(0.1)), costly);
  check("is not asked about", growth.slope == Growth::Slope::kMild && !growth.uneven);
});

// The limit stops it on the trial's one lake, "narrow". At the pair's cost, that would take 0.6 s.
bool isUnevenAfterStop(double limit, const std::string& onRerun,
                       const std::string& longerTryOn = "another") {
  const std::string stopOnce = "mkdir " + shellQuote(freshFolder() + "/stopped") + " && too_slow";
  const std::string onNarrow = "\nif [ $second = 17 ]; then " + stopOnce + "; " + onRerun + "; fi";
  const Program program(lookUp(onLakes(onFirstPair() + onNarrow)), freshFolder());

  const Problem& problem = lakeProblem();
  const Grids narrow = lake::swansInCorners(filled(1500, 17, 'X'));
  const Plan plan{planGiven(problem, "narrow", narrow, Stage::kLikeContest, Origin::kJudge)};
  Trial trial(problem, program, plan, {{limit, 4096}, false, [](const Progress&) {}});
  check("the limit stops it", trial.outcomeAt(0).ranOutOfTime());

  Outcome longerTry = stoppedOn(problem, problem.openGrid);
  longerTry.test.name = longerTryOn;
  return measureGrowth(trial, longerTry).uneven.has_value();
}

const Group kCutShort("costly ice on which the limit cut the run short", [] {
  check("is timed again", isUnevenAfterStop(1.2, spending(3)));
  check("and may then end in time", !isUnevenAfterStop(1.2, spending(1.3)));
  check("but not if it had cost less than the pair", !isUnevenAfterStop(0.4, "too_slow"));
  check("or has had its longer try", !isUnevenAfterStop(1.2, "too_slow", "narrow"));
});

const Group kAsleep("asleep on the heavy input", [] {
  if (!lacksProc()) checkEqual("is not steep", findingOnLakes(":", "sleep 500"), "nothing");
});

// It starts up in the first time, and needs one of the others on top. It fails the second pair.
std::string findingAfterStartUp(double startUp, double onLight, double onHeavy) {
  const Strings lines{"[ $second = 150 ] && exit", spending(startUp),
                      "[ $answers = 15 ] && " + spending(onLight),
                      "[ $answers -gt 99 ] && " + spending(onHeavy)};
  return findingOn(lakeProblem(), onLakes(join(lines, "\n")));
}

const Group kStartUp("a long start-up", [] {
  checkEqual("does not hide a growth", findingAfterStartUp(0.5, 0.6, 1.05), "nothing");
  checkEqual("makes no pair long", findingAfterStartUp(1, 0.1, 0.1), "nothing");
  checkEqual("and makes no growth steep", findingAfterStartUp(0.3, 0, 0.5), "nothing");
});

const Group kNothing("timing that shows nothing", [] {
  checkEqual("both are over", findingOnLakes("too_slow", "too_slow"), "nothing");
  checkEqual("the light one is wrong", findingOnLakes("answers=7", "too_slow"), "nothing");
  checkEqual("the heavy one is wrong", findingOnLakes(":", "answers=7"), "nothing");
  checkEqual("the heavy one crashes", findingOnLakes(":", "exit 3"), "nothing");
  checkEqual("there is no time for six times the light one",
             findingOnLakes(spending(1.6), "too_slow"), "nothing");
  checkEqual("the ratio lies between",
             findingOnLakes("case $second in 50) ;; 150) " + spending(0.5) + " ;; *) exit ;; esac",
                            "[ $second = 150 ] && " + spending(2.5)),
             "nothing");
  checkEqual("it explodes in an open room, whatever else it does",
             findingOn(roomProblem(), onRooms(dirtIs("-ne 5") + " && too_slow")), "nothing");
});

}  // namespace
