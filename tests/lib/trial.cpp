#include "trial.h"

#include "report.h"
#include "shrink.h"

namespace {

constexpr const char* kSaved = "saved counterexample";

struct Outcome {
  Test test;
  Run result;
  Verdict verdict = Verdict::kPassed;
};

Outcome attempt(const Trial& trial, Test test, Limits limits) {
  Run result = trial.solution.run(test.input, limits);
  const Verdict verdict = verdictOn(result, test.expected, limits);
  return {std::move(test), std::move(result), verdict};
}

// The usual limit was set for the contest's data, and a full-size extreme can be twice the work.
Limits limitsOn(const Trial& trial, int stage, const Test& test) {
  Limits limits = trial.limits;
  if (trial.isUsualTime && stage != 1 && test.input.size() > 2000000) limits.seconds *= 2;
  return limits;
}

std::string originOf(const Trial& trial, int stage) {
  return (stage == 1 ? "stage 1: " : "stage 2: ") + trial.solution.replay + "\n";
}

// The saved counterexample goes first, with its answer worked out afresh. But one that another
// solution left from stage 2 waits for that stage, so that it cannot hide a fault of stage 1.
// Stage 0 means stage 2 out of turn.
void addSaved(const Trial& trial, std::vector<PlannedTest>& plan) {
  if (!exists(trial.savedAs + ".in")) return;
  const std::string input = readFile(trial.savedAs + ".in"), note = trial.savedAs + ".from";
  const Grids grids = splitGrids(input);
  if (!trial.problem.allValid(grids) || trial.problem.format(grids) != input) return;
  const std::string from = exists(note) ? readFile(note) : "";
  const int stage = from == originOf(trial, 2)                                         ? 0
                    : !startsWith(from, "stage 2") && trial.problem.allOrdinary(grids) ? 1
                                                                                       : 2;
  const auto inTurn = [&](const PlannedTest& planned) { return planned.stage >= stage; };
  plan.insert(
      std::find_if(plan.begin(), plan.end(), inTurn),
      {kSaved, stage, true, [&trial, grids] { return testOf(trial.problem, kSaved, grids); }});
}

// With a limit of under a tenth of the usual one, even starting up may take too long.
bool isEndless(const Trial& trial, const Outcome& failure) {
  const Limits usual = trial.solution.language->limits;
  const bool isAmple = failure.verdict == Verdict::kTimeLimit
                           ? trial.limits.seconds >= usual.seconds / 10
                           : trial.limits.megabytes >= usual.megabytes / 2;
  return isOverLimit(failure.verdict) && isAmple &&
         trial.problem.isTrivial(splitGrids(failure.test.input));
}

// Replaces the failure with the smallest found of its kind, and says how that went. An input that
// merely takes too much time or memory stays as it is: only an endless loop is worth shrinking.
std::string shrinkFailure(const Trial& trial, int stage, Outcome& failure) {
  const std::size_t before = failure.test.input.size();
  const bool isOver = isOverLimit(failure.verdict);
  if (failure.result.stalled || (isOver && before > 40000)) return "";
  Limits limits = limitsOn(trial, stage, failure.test);
  if (failure.verdict == Verdict::kTimeLimit)
    limits.seconds = std::min(limits.seconds, trial.solution.language->limits.seconds / 10);
  const auto isAlike = [&](const Outcome& other) {
    return other.verdict == failure.verdict && (other.result.signal == failure.result.signal ||
                                                isOver || overflowedStack(failure.result, limits));
  };
  const double seconds = failure.test.name == kSaved ? 1 : std::max(10.0, 2 * trial.limits.seconds);
  const Shrunk shrunk =
      shrink(trial.problem, splitGrids(failure.test.input), seconds, [&](const Grids& grids) {
        if (stage == 1 && !trial.problem.allOrdinary(grids))
          return false;  // it might be another bug
        showProgress("shrinking: " + counted(trial.problem.format(grids).size(), "byte"));
        return isAlike(attempt(trial, testOf(trial.problem, "", grids), limits));
      });
  if (trial.problem.format(shrunk.grids) == failure.test.input) return "";
  Outcome smaller =
      attempt(trial, testOf(trial.problem, failure.test.name, shrunk.grids), trial.limits);
  if (!isAlike(smaller) || (isOver && !isEndless(trial, smaller))) return "";
  failure = std::move(smaller);
  return ", and shrunk from " + std::to_string(before) + " to " +
         counted(failure.test.input.size(), "byte") +
         (shrunk.ranOutOfTime ? " before the time for that ran out" : "");
}

std::string hintsOn(const Trial& trial, const Outcome& failure, bool endless, bool hadAnswers) {
  const auto& [test, result, verdict] = failure;
  std::string text = exceptionIn(
      endless ? trial.solution.runOnSmallStack(test.input).errors : result.errors, trial.solution);
  if (text.empty() && !result.errors.empty())
    text = "End of stderr:\n" + excerpt(result.errors, 10, true);
  if (verdict == Verdict::kWrongAnswer && hadAnswers &&
      hasAnswersAmidText(result.output, test.expected))
    text += "The expected answers are there, among other output. Print nothing else.\n";
  if (verdict == Verdict::kTimeLimit && !endless &&
      trial.solution.language->runtime == std::string("python3"))
    text += "Plain python3 is often too slow for this problem. PyPy (pypy3) is the usual choice.\n";
  if (!isOverLimit(verdict) || endless) text += trial.sanitizer.findingOn(test, result);
  return text.empty() ? "" : "\n" + text;
}

std::string oddityIn(const Problem& problem, const Test& test) {
  for (const Grid& grid : splitGrids(test.input))
    if (std::string oddity = problem.oddity(grid); !oddity.empty()) return oddity;
  return "";
}

void reportFailure(const Trial& trial, int stage, Outcome failure) {
  const bool hadAnswers = hasAnswersAmidText(failure.result.output, failure.test.expected);
  const std::string shrunk = shrinkFailure(trial, stage, failure);
  const bool endless = isEndless(trial, failure);
  const auto& [test, result, verdict] = failure;
  print(paint(Colour::kRed, nameOf(verdict)) +
        causeOf(verdict, result, limitsOn(trial, stage, test), endless) + "\n" +
        evidence(test, result));
  print(hintsOn(trial, failure, endless, hadAnswers) + pictureFor(trial.problem, test, result) +
        "\n");
  if (stage == 2) print("The first stage passed: the samples, and inputs like the contest's.\n");
  const std::string oddity = stage == 1 ? "" : oddityIn(trial.problem, test);
  if (!oddity.empty())
    print("The statement allows this, but the contest data we have seen holds no such input:\n  " +
          oddity + ".\n");
  writeFile(trial.savedAs + ".in", test.input);
  writeFile(trial.savedAs + ".out", test.expected);
  writeFile(trial.savedAs + ".from", originOf(trial, stage));
  const std::string path = forCaller(trial.savedAs + ".in");
  print("Found on " + (test.name == kSaved ? "the " : std::string("input ")) + test.name + shrunk +
        ".\nSaved:  " + path + " and .out\nReplay: " + trial.solution.replay + " < " +
        shellQuote(path) + "\n");
}

void reportPass(const Trial& trial, const std::vector<PlannedTest>& plan,
                const std::vector<Outcome>& outcomes) {
  const Outcome* slowest = outcomes.data();
  double megabytes = 0;
  for (const Outcome& outcome : outcomes) {
    if (outcome.result.seconds > slowest->result.seconds) slowest = &outcome;
    megabytes = std::max(megabytes, outcome.result.megabytes);
  }
  print(paint(Colour::kGreen, "passed") + " all " + counted(plan.size(), "input") + " (seed " +
        std::to_string(trial.seed) + ")\nSlowest: " + decimal(slowest->result.seconds, "%.3f") +
        " s, on " + slowest->test.name + ". Peak memory: " + decimal(megabytes, "%.1f") +
        " MB. Times are this machine's.\n");
  if (slowest->result.seconds > trial.limits.seconds)
    print(
        "Reminder: that is over the usual limit. It passes because that input is harder than the "
        "contest's.\n");
  Strings findings(plan.size());
  const std::size_t first = firstWhere(plan.size(), [&](std::size_t i) {
    if (plan[i].isProbe)
      findings[i] = trial.sanitizer.findingOn(outcomes[i].test, outcomes[i].result);
    return !findings[i].empty();
  });
  if (first < plan.size())
    print(paint(Colour::kYellow, "Warning") + ": undefined behaviour on input " + plan[first].name +
          ", so it may fail elsewhere.\n" + findings[first]);
}

}  // namespace

bool Trial::passes() const {
  std::vector<PlannedTest> plan = testPlan(problem, seed);
  addSaved(*this, plan);
  std::vector<Outcome> outcomes(plan.size());
  std::size_t next = 0;
  while (next < plan.size()) {
    // The saved input runs alone, so that its verdict waits for no other.
    const std::size_t end = plan[next].name == kSaved ? next + 1 : plan.size();
    next += firstWhere(end - next, [&](std::size_t offset) {
      const std::size_t i = next + offset;
      showProgress(std::to_string(i + 1) + "/" + std::to_string(plan.size()) + " " + plan[i].name);
      const Test test = plan[i].make();
      outcomes[i] = attempt(*this, test, limitsOn(*this, plan[i].stage, test));
      if (outcomes[i].verdict == Verdict::kPassed && !plan[i].isProbe)
        outcomes[i].test.input = std::string();
      return outcomes[i].verdict != Verdict::kPassed;
    });
    if (next == end) continue;
    // Cores that share a cache slow each other down, so a slow run gets a second try on its own.
    Outcome& failure = outcomes[next];
    if (failure.verdict == Verdict::kTimeLimit && !failure.result.stalled &&
        !isEndless(*this, failure))
      failure = attempt(*this, failure.test, limitsOn(*this, plan[next].stage, failure.test));
    if (failure.verdict != Verdict::kPassed) break;
    ++next;
  }

  bool wroteErrors = false, isMisspaced = false;
  for (std::size_t i = 0; i <= next && i < plan.size(); ++i) {
    const auto& [test, result, verdict] = outcomes[i];
    wroteErrors = wroteErrors || (!result.errors.empty() && result.exitCode == 0);
    isMisspaced = isMisspaced ||
                  (verdict == Verdict::kPassed && !isSpacedRight(result.output, test.expected));
  }
  if (wroteErrors) print("Reminder: it wrote to stderr, which BOJ counts as a runtime error.\n");
  if (isMisspaced)
    print(
        "Reminder: BOJ would call its spacing a presentation error. Print one answer to a "
        "line,\nwith no leading blanks or empty lines.\n");
  next < plan.size() ? reportFailure(*this, plan[next].stage, outcomes[next])
                     : reportPass(*this, plan, outcomes);
  return next == plan.size();
}
