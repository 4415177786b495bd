// A Korean file name and folder change nothing, in any language and under any locale.
#include "judging.h"

namespace {

struct Sample {
  std::string language;
  std::string extension;
  std::string code;  // it prints 0, and has FAULT on its line 2
  std::string fault;
  std::string exception{};  // none for a signal
};

Run judgeInKorean(const Sample& sample, const std::string& fault) {
  const std::string folder = freshFolder() + "/백준 문제";
  makeFolder(folder);
  const std::string file = folder + "/백조의호수." + sample.extension;
  writeFile(file, replaceAll(sample.code, "FAULT", fault));
  return quickJudge().with(&Judge::folder, folder).under("LC_ALL=C")(file);
}

void checkKoreanName(const Sample& sample) {
  if (lacks(sample.language)) return;
  const std::string name = "백조의호수." + sample.extension;
  checkShows(name + " is right", judgeInKorean(sample, ""), 0,
             {name + " as " + sample.language, "passed"}, {"does not build"});
  const Run report = judgeInKorean(sample, sample.fault);
  checkShows(name + " crashes", report, 1, {"runtime error", "at " + name + ":2\n"});
  checkShows(name + " crashes in its replay", replayOf(report), 1,
             {"runtime error", sample.exception, "at " + name + ":2\n"});
}

const Group kKoreanNative("Korean names in C and C++", [] {
  if (lacksSanitizers()) return;
  const std::string code = "#include <stdio.h>\nint main(void) { FAULT puts(\"0\"); }\n";
  const std::string fault = "*(volatile int*)64 = 1;";
  checkKoreanName({"C++17", "cpp", code, fault});
  checkKoreanName({"C99", "c", code, fault});
});

const Group kKoreanOthers("Korean names in Python, JavaScript and Java", [] {
  checkKoreanName({"PyPy", "py", "print(0)\nFAULT\n", "1 / 0", "ZeroDivisionError"});
  checkKoreanName({"Node.js", "js", "console.log(0);\nFAULT\n", "null.x;", "TypeError"});
  const std::string java = R"(public class Main { public static void main(String[] words) {
  FAULT System.out.println(0);
} })";
  checkKoreanName({"Java", "java", java, "words[0] = null;", "ArrayIndexOutOfBounds"});
});

}  // namespace
