#include "verdict.h"

namespace {

// A program that is stopped may be in the middle of a line, so only whole lines count.
bool hasWrongLine(const std::string& output, const std::string& expected) {
  const std::string wholeLines = output.substr(0, output.rfind('\n') + 1);
  return countRightAnswers(wholeLines, expected) < split(wholeLines).size();
}

}  // namespace

bool isOverTime(const Run& result, Limits limits) {
  return result.seconds > limits.seconds || result.stalled || result.signal == SIGXCPU;
}

bool isOverMemory(const Run& result, Limits limits) { return result.megabytes > limits.megabytes; }

bool isOverTimeOrMemory(const Run& result, Limits limits) {
  return isOverTime(result, limits) || isOverMemory(result, limits);
}

// The stack may use the whole memory limit, so an overflow can meet either bound first. Its size is
// only sampled, so the last figure may be well short of the end.
bool overflowedStack(const Run& result, Limits limits) {
  const bool metABound = result.signal == SIGSEGV || isOverMemory(result, limits);
  return metABound && result.stackMegabytes > 0.6 * result.grantedStackMegabytes;
}

Verdict verdictOn(const Run& result, const std::string& expected, Limits limits) {
  if (result.flooded) return Verdict::kWrongAnswer;
  if (overflowedStack(result, limits)) return Verdict::kRuntimeError;
  if (isOverTimeOrMemory(result, limits)) {
    if (hasWrongLine(result.output, expected)) return Verdict::kWrongAnswer;
    return isOverMemory(result, limits) ? Verdict::kMemoryLimit : Verdict::kTimeLimit;
  }
  if (result.exitCode != 0 || result.leftChildren) return Verdict::kRuntimeError;
  return split(result.output) == split(expected) ? Verdict::kPassed : Verdict::kWrongAnswer;
}

std::size_t countRightAnswers(const std::string& output, const std::string& expected) {
  const Strings given = split(output);
  const Strings wanted = split(expected);
  const auto firstWrong = std::mismatch(given.begin(), given.end(), wanted.begin(), wanted.end());
  return firstWrong.first - given.begin();
}

bool hasAllAnswers(const std::string& output, const std::string& expected) {
  std::string numbers = output;
  for (char& symbol : numbers) {
    const bool isPartOfNumber = symbol == '-' || (symbol >= '0' && symbol <= '9');
    if (!isPartOfNumber) symbol = ' ';
  }
  const Strings wanted = split(expected);
  std::size_t found = 0;
  for (const std::string& number : split(numbers)) {
    if (found < wanted.size() && number == wanted[found]) ++found;
  }
  return found == wanted.size();
}

bool printsMoreThanAnswers(const Run& result, const std::string& expected) {
  const Strings given = split(result.output);
  const Strings wanted = split(expected);
  if (given.size() > wanted.size()) return true;
  if (given != wanted && hasAllAnswers(result.output, expected)) return true;  // as in "Answer:3"
  // After a normal end, a word may be a wrong answer, such as "inf".
  const bool hasWords = result.output.find_first_not_of("-0123456789 \t\r\n") != std::string::npos;
  return hasWords && result.exitCode != 0;
}

bool isSpacedRight(const std::string& output, const std::string& expected) {
  Strings lines = linesOf(output);
  for (std::string& line : lines) line.erase(line.find_last_not_of(" \t\r") + 1);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return join(lines, "\n") + "\n" == expected;
}
