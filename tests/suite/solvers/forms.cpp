// Input saved or pasted in any documented form gives the clean file's answer, in both builds.
#include "../../robot_cleaner/generator.h"
#include "../../swan_lake/generator.h"
#include "../reading.h"

namespace {

std::string withMixedLineEnds(const std::string& text) {
  const Strings ends{"\n", "\r\n", "\r", "\r\r\n"};
  const Strings lines = split(text, "\n");
  std::string mixed;
  for (std::size_t i = 0; i < lines.size(); ++i) mixed += lines[i] + ends[i % ends.size()];
  return mixed;
}

struct Form {
  std::string name;
  std::string text;
};

std::vector<Form> formsOf(const std::string& clean) {
  const auto lineEnds = [&](const std::string& end) { return replaceAll(clean, "\n", end); };
  const auto blanks = [&](const std::string& blank) {
    const std::string widened = replaceAll(clean, " ", blank);
    return blank + replaceAll(widened, "\n", blank + "\n" + blank);
  };
  const auto separated = [&](const std::string& mark) {
    return replaceAll(withBetweenCells(clean, mark), " ", mark);
  };
  const std::string unended = clean.substr(0, clean.size() - 1);
  const std::string firstHalf = clean.substr(0, clean.find('\n', clean.size() / 2) + 1);
  const std::string secondHalf = after(clean, firstHalf);
  const std::string tenTitles =
      repeat("Sample Input\n\n", 7) + "3197 Swan Lake\n**입력**\nfoo.txt\n";
  return {{"CRLF", lineEnds("\r\n")},
          {"CR", lineEnds("\r")},
          {"CR CR LF", lineEnds("\r\r\n")},
          {"mixed line ends", withMixedLineEnds(clean)},
          {"no final newline", unended},
          {"Ctrl-Z", clean + "\x1A"},
          {"Ctrl-Z for the final newline", unended + "\x1A"},
          {"UTF-8 BOM", kBom + clean},
          {"UTF-16LE", toUtf16(kBom + lineEnds("\r\n"))},
          {"UTF-16BE", toUtf16(kBom + clean, ByteOrder::kBigEndian)},
          {"UTF-16LE without BOM", toUtf16(clean)},
          {"UTF-16BE without BOM", toUtf16(clean, ByteOrder::kBigEndian)},
          {"UTF-16LE, then 8-bit", toUtf16(kBom + firstHalf) + secondHalf},
          {"8-bit, then UTF-16LE", firstHalf + toUtf16(kBom + secondHalf)},
          {"blank lines", repeat("\n", 20) + lineEnds("\n \n\n")},
          {"indentation and repeated spaces", blanks("   ")},
          {"tabs", blanks("\t")},
          {"no-break spaces", blanks("\u00A0")},
          {"narrow no-break spaces", blanks("\u202F")},
          {"ideographic spaces", blanks("\u3000")},
          {"zero-width spaces", blanks("\u200B")},
          {"spaces between cells", separated(" ")},
          {"tabs between cells", withBetweenCells(clean, "\t")},
          {"commas", separated(",")},
          {"semicolons, padded", replaceAll(separated(";"), "\n", ";;\r\n")},
          {"one line with commas", replaceAll(separated(","), "\n", ",")},
          {"one line", lineEnds(" ")},
          {"one line of single cells", replaceAll(separated(" "), "\n", " ")},
          {"one line with text after", lineEnds(" ") + "Output: 3"},
          {"other letter case", inOtherCase(clean)},
          {"ten titles", tenTitles + clean},
          {"Markdown fence", "```text\n" + clean + "```\n"},
          {"expected output after", clean + "Lake or room, the output is:\n8\n49\n-1\n"},
          {"1 MiB of blanks after", unended + repeat("\n", 1 << 20)},
          {"all at once", inEveryFormAtOnce(clean)},
          {"all at once in UTF-16", toUtf16(inEveryFormAtOnce(clean))},
          {"all at once in UTF-16BE", toUtf16(inEveryFormAtOnce(clean), ByteOrder::kBigEndian)}};
}

std::vector<Form> formsWithNoEndMark(const Test& test) {
  const std::string rooms = test.input.substr(0, test.input.rfind("0 0"));
  std::vector<Form> forms;
  for (const std::string& end :
       Strings{"", "```\n", "---\n", test.expected, "Output\n" + test.expected}) {
    forms.push_back({"no 0 0, then " + end, rooms + end});
  }
  return forms;
}

Test largerThanTheBuffer(const Problem& problem) {
  Random random(4);
  if (isLake(problem)) return testOf(problem, "a large lake", {lake::randomLake(random, 190, 200)});
  Grids grids(100);
  for (Grid& grid : grids) grid = rooms::randomRoom(random, 18, 20, 3);
  return testOf(problem, "many rooms", grids);
}

const Group kForms("forms", [](const Problem& problem) {
  std::vector<Test> tests = samplesOf(problem);
  tests.push_back(largerThanTheBuffer(problem));
  for (const Test& test : tests) {
    std::vector<Form> forms = formsOf(test.input);
    if (!isLake(problem)) {
      for (const Form& form : formsWithNoEndMark(test)) forms.push_back(form);
    }
    const bool isFirstSample = &test == &tests.front();
    for (const Form& form : isFirstSample ? forms : partOf(forms, 4)) {
      for (const std::string& program : {problem.name, problem.name + "_at_judge"}) {
        const std::string name = program + " " + test.name + ", " + form.name;
        checkRun(name, run({built(program)}, form.text), test.expected);
      }
    }
  }
});

// A pipe may deliver any part of a character, and so may the end of the buffer.
const Group kSplitCharacters("split characters", [](const Problem& problem) {
  const std::string program = built(problem.name);
  const Test sample = namedCase(problem, "sample-1");
  const std::string messy = inEveryFormAtOnce(sample.input);
  for (const std::string& text : {messy, toUtf16(messy)}) {
    const Run result = run(shell("dd bs=1 2>/dev/null | " + program), text);
    checkRun(program + " a byte at a time", result, sample.expected);
  }
  for (int spaces = 32760; spaces <= 32768; ++spaces) {
    const Run result = run({program}, repeat(" ", spaces) + "\u3000\r\n" + sample.input);
    checkRun(program + " after " + counted(spaces, "space"), result, sample.expected);
  }
});

}  // namespace
