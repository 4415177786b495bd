// A report leaves out no usual cause of slowness, and gives them in the right order.
#include "../../lib/report/report_parts.h"
#include "../../swan_lake/generator.h"
#include "acting.h"
#include "spender.h"

namespace {

const std::string kStuck = "a loop that never ends";
const std::string kMayBeStuck = "It may be stuck there";
const std::string kDaily = "on every day";
const std::string kQueuedAgain = "queued again";
const std::string kCostly = "costly steps";
const std::string kSearched = "a list of cells or states that is searched";
const std::string kUnionFind = "a union-find";
const std::string kOthers = "Other usual causes:\n";

void checkTip(const std::string& file, const std::string& code, const std::string& tip,
              const std::string& habit, const std::string& harmlessLine) {
  const auto reportWith = [&](const std::string& line) {
    return onWideLake()(fileOf(file, replaceAll(code, "LINE", line)));
  };
  checkShows(tip + " comes first", reportWith(habit), 1, {kLeads + tip, kOthers, kDaily});
  checkShows(tip + " is not for " + harmlessLine, reportWith(harmlessLine), 1, {kDaily}, {tip});
}

// These are over their limit at once, by the signal that the system would send in the end.
const Group kScriptTips("tips for scripts", [] {
  if (!lacks("Node.js")) {
    const std::string code = "LINE\nprocess.kill(process.pid, 'SIGXCPU');\n";
    checkTip("a.js", code, "Array.shift()", "[1].shift ();", "[1].unshift(); // not q.shift()");
    const std::string once = "const lines = ['1 2'];\n/*\n*/ const size = lines.shift();";
    checkShows("its line is given", onWideLake()(fileOf("a.js", replaceAll(code, "LINE", once))), 1,
               {"Array.shift() on line 3: if that is a queue, keep an index"}, {"as a queue"});
  }
  if (lacks("Python")) return;
  const std::string code = "import os, signal\nLINE\nos.kill(os.getpid(), signal.SIGXCPU)\n";
  checkTip("a.py", code, "list.pop(0)", "1 // [1].pop(0)", "[1].pop()  # not q.pop(0)");
  checkTip("a.py", code, "list.pop(0)", "['#'].pop(0)", "['#'].pop()  # it's no q.pop(0)");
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
  checkShows("an ArrayList", reportWith("ArrayList"), 1, {kLeads + "ArrayList.remove(0)"});
  checkShows("a LinkedList", reportWith("LinkedList"), 1, {kOthers, "ArrayList.remove(0)"});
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
  Outcome filling{{"", "1 2\nLL\n", "0\n"}, Stage::kExtremes, Origin::kJudge, {1, 256}};
  filling.run.megabytes = 300;
  checkHolds("one that fills its memory",
             showCausesOnTinyInput(lakeProblem(), {Overrun::Kind::kOnTinyInput, filling, filling}),
             {kStuck + " and keeps adding to a queue"});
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

const Group kStuckThere("when it may be stuck", [] {
  const Grid full = frozen(1500);
  checkHolds("on a lake of full size, it is only the last guess",
             reportOnShape(lakeProblem(), full, full), {kDaily, kStuck + "\nA plain solution"},
             {kMayBeStuck});
  checkHolds("on a smaller one", reportOnShape(lakeProblem(), full, frozen(9)),
             {kMayBeStuck, kDaily});
  checkHolds("not on one that it finishes in the end",
             reportOnShape(lakeProblem(), full, frozen(9), Verdict::kPassed), {kDaily}, {kStuck});
  checkHolds("nor on a room with more dirt",
             reportOnShape(roomProblem(), {"o****", "*****"}, {"o*****", "*****."}),
             {"trying every order"}, {kMayBeStuck});
});

// ---- A near miss --------------------------------------------------------------------------------

// It had 10 s, and was right with more time.
Overrun rightIn(double seconds, Growth::Slope slope = Growth::Slope::kMild) {
  const Test test = testOf(lakeProblem(), "a lake", {frozen(9)});
  Outcome outcome{test, Stage::kLikeContest, Origin::kJudge, {10, 544}};
  outcome.run.seconds = seconds;
  Outcome longerTry = outcome;
  longerTry.limits = {30, 1088};
  outcome.verdict = Verdict::kTimeLimit;
  Overrun overrun{Overrun::Kind::kAsInputGrows, outcome, longerTry};
  overrun.growth = Growth{slope, {longerTry, longerTry}};
  return overrun;
}

std::string reportInPython(const Overrun& overrun) {
  const std::string script = executableOf("a.py", "#!/usr/bin/env python3\n[1].pop(0)\n");
  return reportOnOverrun(lakeProblem(), script, overrun);
}

void checkNoNearMiss(const std::string& name, const Overrun& overrun) {
  const std::string report = reportInPython(overrun);
  checkHolds(name, report, {kCostly}, {"near miss"});
  checkHolds(name + ", and the language's tip stays", report, {"use PyPy"});
}

const Group kNearMiss("a near miss", [] {
  if (lacks("Python")) return;
  checkHolds("the margin comes first", reportInPython(rightIn(14)),
             {"time limit", "1.4× the 10 s", "Input:", "It was timed", "A plain solution"},
             {"Its time grows", kStuck});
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
  checkNoNearMiss("the timing showed nothing", rightIn(14, Growth::Slope::kUnknown));
  checkNoNearMiss("a steep growth, at any margin", rightIn(10.1, Growth::Slope::kSteep));
});

// ---- What the times and the source show ---------------------------------------------------------

const Group kTimesShown("the times in a report", [] {
  const std::string script = scriptOf("");
  Overrun stopped = rightIn(14, Growth::Slope::kUnknown);
  stopped.growth.timed.assign(3, stopped.outcome);
  stopped.growth.timed[1].run.stalled = true;
  stopped.growth.timed[2].verdict = Verdict::kWrongAnswer;
  checkHolds("each is told as it ended", reportOnOverrun(lakeProblem(), script, stopped),
             {"day 8, it took over 10.000 s", "it was asleep", "a wrong answer, after 14.000 s"});

  Overrun uneven = rightIn(14, Growth::Slope::kMild);
  uneven.growth.uneven = uneven.longerTry;
  checkHolds("what fits costly ice leads", reportOnOverrun(lakeProblem(), script, uneven),
             {"shape of the ice", "like the contest's", "it took 14.000 s", kQueuedAgain, kOthers});
  uneven.growth.uneven.value().origin = Origin::kUser;
  checkHolds("the user's ice is not called the contest's",
             reportOnOverrun(lakeProblem(), script, uneven), {"Per cell, yours is"});
});

const Group kOrder("the order of the causes", [] {
  const std::string script = scriptOf("");
  Overrun cutShort = rightIn(14, Growth::Slope::kUnknown);
  checkHolds("with nothing to go by", reportOnOverrun(lakeProblem(), script, cutShort),
             {"the runs point to: none.\n" + kOthers + "  - a full search"});
  cutShort.growth.wasLevel = true;
  checkHolds("a level pair puts daily work last", reportOnOverrun(lakeProblem(), script, cutShort),
             {kOthers, kCostly, kUnionFind, kQueuedAgain, kDaily});

  Overrun steep = rightIn(14, Growth::Slope::kSteep);
  steep.longerTry.run.seconds = 31;
  checkHolds("an endless loop is the last of the others",
             reportOnOverrun(lakeProblem(), script, steep),
             {kDaily, kOthers, kStuck + "\nA plain solution"});
  if (lacks("Python")) return;
  checkHolds("a steep growth leads, and then the source", reportInPython(steep),
             {kLeads + "a full search", "pop(0)", "use PyPy", kOthers});
  Overrun uneven = rightIn(14);
  uneven.growth.uneven = uneven.longerTry;
  const std::string withSigns =
      executableOf("a.py", "#!/usr/bin/env python3\nq.pop(0)\nif q.pop(0) in q: q.append(1)");
  checkHolds("the call, the search, the ice and the runtime",
             reportOnOverrun(lakeProblem(), withSigns, uneven),
             {kLeads + "list.pop(0) on lines 2, 3:", kSearched, kQueuedAgain, "use PyPy", kOthers});
  checkHolds("a command shows nothing but its runtime",
             reportOnOverrun(lakeProblem(), "python3 -c '[1].pop(0)'", rightIn(14)),
             {kLeads + "Python 3 itself", kOthers, "pop(0)", kSearched});
});

// Every kind of growth that the timing can end with.
std::vector<Growth> allGrowths(const Problem& problem, const Outcome& timed) {
  std::vector<Growth> growths{{Growth::Slope::kSteep}};
  for (const bool wasLevel : {false, true}) {
    growths.push_back({Growth::Slope::kUnknown, {}, wasLevel});
    growths.push_back({Growth::Slope::kMild, {}, wasLevel});
    if (isLake(problem)) growths.push_back({Growth::Slope::kMild, {}, wasLevel, timed});
  }
  return growths;
}

void checkListsExactly(const Problem& problem, const std::string& solution,
                       const Strings& ofLanguage) {
  const Strings ofLakes{kDaily, kQueuedAgain, kUnionFind};
  const Strings ofRooms{"trying every order", "inside every order", "or each pair",
                        "walks every path"};
  const Strings ofBoth{"mark it when it joins", kCostly, kSearched, kStuck};
  const Strings causes = (isLake(problem) ? ofLakes : ofRooms) + ofBoth + ofLanguage;
  const Program program(lookUp(solution), freshFolder());
  const Trial trial(problem, program, {}, {kGenerous, false, nullptr});
  Overrun stopped = rightIn(31);
  for (const Growth& growth : allGrowths(problem, stopped.longerTry)) {
    stopped.growth = growth;
    const std::string report = showUsualCauses(trial, Failure{stopped.outcome}, stopped);
    const Strings lines = linesOf(report);
    const auto isCause = [](const std::string& line) { return startsWith(line, "  - "); };
    const std::size_t listed = std::count_if(lines.begin(), lines.end(), isCause);
    const auto isListed = [&](const std::string& cause) { return contains(report, cause); };
    const bool hasAll = std::all_of(causes.begin(), causes.end(), isListed);
    check(solution + " is told each cause once", hasAll && listed == causes.size(), report);
  }
}

const Group kNoneMissing("no time and no sign removes a cause", [](const Problem& problem) {
  const std::string searches = R"(#include <algorithm>
#include <vector>
int main() {
  std::vector<int> seen;
  if (std::find(seen.begin(), seen.end(), 1) == seen.end()) seen.push_back(1);
})";
  checkListsExactly(problem, scriptOf(""), {});
  checkListsExactly(problem, fileOf("a.cpp", "int main() {}"), {});
  checkListsExactly(problem, fileOf("a.cpp", searches), {});
  if (!lacks("C99")) checkListsExactly(problem, fileOf("a.c", "int main(void) {}"), {});
  if (!lacks("Node.js")) {
    checkListsExactly(problem, fileOf("a.js", ""), {});
    checkListsExactly(problem, fileOf("a.js", "q.shift();"), {"shift()"});
    checkListsExactly(problem, "node -e 0", {"shift()"});
  }
  if (lacks("Python")) return;
  const std::string python = "#!/usr/bin/env python3\n";
  const std::string withSigns = python + "if q.pop(0) in q: q.append(1)";
  checkListsExactly(problem, executableOf("a.py", python), {"use PyPy"});
  checkListsExactly(problem, executableOf("a.py", withSigns), {"use PyPy", "pop(0)"});
  checkListsExactly(problem, "python3 -c 0", {"use PyPy", "pop(0)"});
});

std::string reportOnSource(const std::string& file, const std::string& code) {
  return reportOnOverrun(lakeProblem(), fileOf(file, code), rightIn(14, Growth::Slope::kMild));
}

void checkSearchOfList(const std::string& file, const Strings& searches, const Strings& others) {
  for (const std::string& code : searches) {
    checkHolds(code, reportOnSource(file, code), {kSearched, kOthers});
  }
  for (const std::string& code : others) {
    checkHolds(code, reportOnSource(file, code), {kOthers, kSearched});
  }
}

const Group kSignsOfSearch("a list that is searched", [] {
  if (!lacks("Node.js")) {
    checkSearchOfList("a.js", {"if (!q.includes(c)) q.push(c);", "q.some(isHere) || q.push(c);"},
                      {"if (row.includes('L')) q.push(c);"});
  }
  if (lacks("Python")) return;
  checkSearchOfList(
      "a.py", {"if (r, c) not in later: later.append((r, c))", "q.append(c)\nif c in q or d: pass"},
      {"q.append(c)\nfor c in q: pass", "if c not in seen: q.append(c)",
       "if 'L' in lake[r]: lake.append(r)", "if len(string): g.append(c)"});
});

const SlowGroup kSearchInJava("a list that is searched, in Java", [] {
  if (lacks("Java")) return;
  const std::string code = R"(import java.util.*;
public class Main { public static void main(String[] words) {
  Collection<Integer> cells = new KIND<>();
  cells.contains(1);
} })";
  checkSearchOfList("Main.java", {replaceAll(code, "KIND", "LinkedList")},
                    {replaceAll(code, "KIND", "HashSet")});
});

}  // namespace
