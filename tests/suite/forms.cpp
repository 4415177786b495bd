// Input saved or pasted in any accepted form gives the clean file's answer.
#include "../robot_cleaner/generator.h"
#include "../swan_lake/generator.h"
#include "reading.h"

namespace {

std::string withBetweenCells(const std::string& text, const std::string& blank) {
  std::string spaced;
  for (const char symbol : text)
    spaced += symbol + (symbol > '9' || symbol == '.' || symbol == '*' ? blank : "");
  return spaced;
}

// Each form's name, and the clean text in that form.
std::vector<std::pair<std::string, std::string>> formsOf(const std::string& clean) {
  const std::string bom = "\xEF\xBB\xBF", noBreak = "\xC2\xA0", ideographic = "\xE3\x80\x80",
                    zeroWidth = "\xE2\x80\x8B";
  const auto lineEnds = [&](const std::string& end) { return replaceAll(clean, "\n", end); };
  const auto blanks = [&](const std::string& blank) {
    return blank + replaceAll(replaceAll(clean, " ", blank), "\n", blank + "\n" + blank);
  };
  const std::string unended = clean.substr(0, clean.size() - 1);
  std::string mixed, swappedCase;
  for (const std::string& line : split(clean, "\n"))
    mixed += line + std::array{"\n", "\r\n", "\r", "\r\r\n"}[(mixed.size() / 3) % 4];
  for (const char symbol : clean)
    swappedCase += static_cast<char>(symbol > '9' ? symbol ^ 32 : symbol);
  const std::string messy = bom + "예제 입력 1 복사\r\n```\r\n" +
                            replaceAll(withBetweenCells(swappedCase, noBreak), "\n",
                                       zeroWidth + ideographic + "\r\n\r\n") +
                            "```\r\n";
  return {
      {"CRLF", lineEnds("\r\n")},
      {"CR", lineEnds("\r")},
      {"CR CR LF", lineEnds("\r\r\n")},
      {"mixed line ends", mixed},
      {"no final newline", unended},
      {"Ctrl-Z", clean + "\x1A"},
      {"Ctrl-Z for the final newline", unended + "\x1A"},
      {"UTF-8 BOM", bom + clean},
      {"UTF-16LE", toUtf16(bom + lineEnds("\r\n"), false)},
      {"UTF-16BE", toUtf16(bom + clean, true)},
      {"UTF-16LE without BOM", toUtf16(clean, false)},
      {"UTF-16BE without BOM", toUtf16(clean, true)},
      {"blank lines", repeat("\n", 20) + lineEnds("\n \n\n")},
      {"indentation and repeated spaces", blanks("   ")},
      {"tabs", blanks("\t")},
      {"no-break spaces", blanks(noBreak)},
      {"narrow no-break spaces", blanks("\xE2\x80\xAF")},
      {"ideographic spaces", blanks(ideographic)},
      {"zero-width spaces", blanks(zeroWidth)},
      {"spaces between cells", withBetweenCells(clean, " ")},
      {"tabs between cells", withBetweenCells(clean, "\t")},
      {"commas", replaceAll(withBetweenCells(clean, ","), " ", ",")},
      {"semicolons, padded",
       replaceAll(replaceAll(withBetweenCells(clean, ";"), " ", ";"), "\n", ";;\r\n")},
      {"one line with commas", replaceAll(withBetweenCells(clean, ","), " \n", ",")},
      {"one line", lineEnds(" ")},
      {"one line of single cells", replaceAll(withBetweenCells(clean, " "), "\n", " ")},
      {"one line with text after", lineEnds(" ") + "Output: 3"},
      {"other letter case", swappedCase},
      {"ten titles", repeat("Sample Input\n\n", 7) + "3197 Swan Lake\n**입력**\nfoo.txt\n" + clean},
      {"Markdown fence", "```text\n" + clean + "```\n"},
      {"expected output after", clean + "Lake or room, the output is:\n8\n49\n-1\n"},
      {"1 MiB of blanks after", unended + repeat("\n", 1 << 20)},
      {"all at once", messy},
      {"all at once in UTF-16", toUtf16(messy, false)}};
}

const Group kForms("forms", [](const Problem& problem) {
  Random random(4);
  Grids large{lake::randomLake(random, 190, 200)};  // both are larger than the read buffer
  if (&problem == &roomProblem()) {
    large.resize(100);
    for (Grid& grid : large) grid = rooms::randomRoom(random, 18, 20, 3);
  }
  std::vector<Test> tests{testOf(problem, "a large input", large)};
  for (const std::string& name : caseNames(problem))
    if (contains(name, "sample")) tests.push_back(namedCase(problem, name));

  for (const Test& test : tests) {
    auto forms = formsOf(test.input);
    if (&problem == &roomProblem())
      for (const std::string& end :
           Strings{"", "```\n", "---\n", test.expected, "Output\n" + test.expected})
        forms.emplace_back("no 0 0, then " + end,
                           test.input.substr(0, test.input.size() - 4) + end);
    for (const auto& [form, text] : forms)
      checkRun(problem.name + " " + test.name + ", " + form, run({built(problem.name)}, text),
               test.expected);
  }

  // A pipe may deliver any part of a character, and so may the end of the buffer.
  const Test& sample = tests[1];
  const std::string messy = formsOf(sample.input).back().second;
  checkRun(problem.name + " a byte at a time",
           run(shell("dd bs=1 2>/dev/null | " + built(problem.name)), messy), sample.expected);
  for (int spaces = 32760; spaces <= 32768; ++spaces)
    checkRun(problem.name + " with the buffer's end at " + std::to_string(spaces),
             run({built(problem.name)}, repeat(" ", spaces) + "\xE3\x80\x80\r\n" + sample.input),
             sample.expected);
  checkRun(problem.name + " explained in any form", run({built("explain"), problem.name}, messy),
           run({built("explain"), problem.name}, sample.input).output);
});

}  // namespace
