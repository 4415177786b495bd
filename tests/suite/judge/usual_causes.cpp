// The usual causes of slowness that a report gives fit the program, and come in the right order.
#include "../../lib/report/report_parts.h"
#include "../../swan_lake/generator.h"
#include "acting.h"
#include "spender.h"

namespace {

const std::string kStuck = "a loop that never ends";
const std::string kLastOfLake = "a union-find without path compression";

void checkTip(const std::string& file, const std::string& code, const std::string& tip,
              const std::string& habit, const std::string& harmlessLine) {
  const auto reportWith = [&](const std::string& line) {
    return onWideLake()(fileOf(file, replaceAll(code, "LINE", line)));
  };
  checkShows(tip + " comes last", reportWith(habit), 1, {"usual causes", kLastOfLake, tip});
  checkShows(tip + " is not for " + harmlessLine, reportWith(harmlessLine), 1, {kLastOfLake},
             {tip});
}

// These are over their limit at once, by the signal that the system would send in the end.
const Group kScriptTips("tips for scripts", [] {
  if (!lacks("Node.js")) {
    const std::string code = "LINE\nprocess.kill(process.pid, 'SIGXCPU');\n";
    checkTip("a.js", code, "Array.shift()", "[1].shift ();", "[1].unshift(); // not q.shift()");
  }
  if (lacks("Python")) return;
  const std::string code = "import os, signal\nLINE\nos.kill(os.getpid(), signal.SIGXCPU)\n";
  checkTip("a.py", code, "list.pop(0)", "1 // [1].pop(0)", "[1].pop()  # not q.pop(0)");
});

const SlowGroup kJavaTips("tips for Java", [] {
  if (lacks("Java")) return;
  const std::string code = R"(public class Main { public static void main(String[] words) {
  LINE
  while (true) continue;
} })";
  const auto reportWith = [&](const std::string& list) {
    const std::string line = "new java.util." + list + "<>(java.util.List.of(1)).remove(0);";
    return onWideLake().within("0.01")(fileOf("Main.java", replaceAll(code, "LINE", line)));
  };
  checkShows("an ArrayList", reportWith("ArrayList"), 1, {kLastOfLake, "ArrayList.remove(0)"});
  checkShows("a LinkedList", reportWith("LinkedList"), 1, {kLastOfLake}, {"ArrayList"});
});

// The report on runs that are made up. The file gives only the language and its habits.
std::string reportOnOverrun(const Problem& problem, const std::string& file,
                            const Overrun& overrun) {
  const Program program(lookUp(file), freshFolder());
  const Trial trial(problem, program, {}, {overrun.outcome.limits, false, nullptr});
  return showOverrun(trial, Failure{overrun.outcome}, overrun);
}

// ---- On a tiny input ----------------------------------------------------------------------------

const Group kTinyCauses("the causes on a tiny input", [] {
  const std::string walks = "walks every path";
  const std::string fixedCost = "every run pays";
  const Judge square = roomJudge().on("2 2\no*\n**\n");
  checkShows("a room has two", square(onRooms("too_slow")), 1, {kStuck, walks}, {fixedCost});
  checkShows("but a single row has one path", roomJudge().on("3 1\no.*\n")(onRooms("too_slow")), 1,
             {kStuck}, {walks});
  checkShows("and a walker cannot pass an open room", square(onRooms("[ $first = 2 ] && too_slow")),
             1, {kStuck}, {walks});
  checkShows("a lake has one", lakeJudge().on("2 2\nL.\n.L\n")(onLakes("too_slow")), 1, {kStuck},
             {walks});
  const Strings finishes{"case $first$second in 75 | 2020) too_slow ;; esac",  // the sample too
                         "[ $first$second = 55 ] && " + spending(1.1)};
  checkShows("a run that ends is no endless loop, and a quick one has no fixed cost",
             roomJudge().within("1")(onRooms(join(finishes, "\n"))), 1, {"was right", walks},
             {kStuck, fixedCost});
});

// ---- After the heaviest input like the contest's has passed -------------------------------------

// It passed `heaviest`, and was too slow on `failing`. `then` is the try with more time.
std::string reportOnShape(const Problem& problem, const Grid& heaviest, const Grid& failing,
                          Verdict then = Verdict::kTimeLimit) {
  const auto outcomeOf = [&](const Grid& grid, Verdict verdict) {
    Outcome outcome{testOf(problem, "a grid", {grid}), Stage::kExtremes, Origin::kJudge, {1, 256}};
    outcome.verdict = verdict;
    outcome.run.seconds = verdict == Verdict::kTimeLimit ? 2 : 0;
    return outcome;
  };
  Overrun overrun{Overrun::Kind::kOnThisInput, outcomeOf(failing, Verdict::kTimeLimit),
                  outcomeOf(failing, then), outcomeOf(heaviest, Verdict::kPassed)};
  return reportOnOverrun(problem, executableOf("a.sh", ""), overrun);
}

Grid frozen(int side) { return lake::swansInCorners(filled(side, side, 'X'))[0]; }

const Group kMayBeStuck("when it may be stuck", [] {
  const Grid full = frozen(1500);
  checkHolds("not on a lake of full size", reportOnShape(lakeProblem(), full, full),
             {"on every day"}, {kStuck});
  checkHolds("on a smaller one", reportOnShape(lakeProblem(), full, frozen(9)),
             {kStuck, "on every day"});
  checkHolds("not on one that it finishes in the end",
             reportOnShape(lakeProblem(), full, frozen(9), Verdict::kPassed), {"on every day"},
             {kStuck});
  checkHolds("nor on a room with more dirt",
             reportOnShape(roomProblem(), {"o****", "*****"}, {"o*****", "*****."}),
             {"trying every order"}, {kStuck});
});

// ---- A near miss --------------------------------------------------------------------------------

// It had 10 s, and was right with more time. Its time does not grow with the days.
Overrun rightIn(double seconds) {
  const Test test = testOf(lakeProblem(), "a lake", {frozen(9)});
  Outcome outcome{test, Stage::kLikeContest, Origin::kJudge, {10, 544}};
  outcome.run.seconds = seconds;
  Outcome longerTry = outcome;
  longerTry.limits = {30, 1088};
  outcome.verdict = Verdict::kTimeLimit;
  Overrun overrun{Overrun::Kind::kAsInputGrows, outcome, longerTry};
  overrun.growth = Growth{false, longerTry, longerTry};
  return overrun;
}

std::string reportInPython(const Overrun& overrun) {
  const std::string script = executableOf("a.py", "#!/usr/bin/env python3\n[1].pop(0)\n");
  return reportOnOverrun(lakeProblem(), script, overrun);
}

void checkNoNearMiss(const std::string& name, const Overrun& overrun) {
  const std::string report = reportInPython(overrun);
  checkHolds(name, report, {kLastOfLake}, {"near miss", "sound"});
  checkHolds(name + ", and the language's tip stays", report, {"use PyPy"});
}

const Group kNearMiss("a near miss", [] {
  if (lacks("Python")) return;
  checkHolds("the margin comes first, and the language's tips before the problem's",
             reportInPython(rightIn(14)),
             {"time limit", "1.4× the 10 s", "A sound method with costly steps",
              "Input:", "does not grow", "use PyPy", "pop(0)", kLastOfLake, "A plain solution"},
             {"on every day"});
  checkHolds("only just over", reportInPython(rightIn(10.01)), {"1.01× the 10 s"});
  checkHolds("twice the limit", reportInPython(rightIn(20)), {"2.0× the 10 s"});
  checkNoNearMiss("more than that", rightIn(20.1));

  Overrun wrong = rightIn(14);
  wrong.longerTry.verdict = Verdict::kWrongAnswer;
  checkNoNearMiss("a wrong answer in that time", wrong);
  Overrun large = rightIn(14);
  large.longerTry.run.megabytes = 600;
  checkNoNearMiss("too much memory as well", large);
  Overrun lighter = rightIn(14);
  lighter.failedHeaviest = lighter.outcome;
  checkNoNearMiss("a heavier input is over too", lighter);
  Overrun unmeasured = rightIn(14);
  unmeasured.growth.reset();
  checkNoNearMiss("the timing showed nothing", unmeasured);
  Overrun steep = rightIn(10.1);
  steep.growth.value().isSteep = true;
  checkHolds("a steep growth has only its own cause, at any margin", reportInPython(steep),
             {"Its time grows with the days", "on every day"},
             {"near miss", "sound", "use PyPy", "pop(0)", "marking", kLastOfLake});
});

}  // namespace
