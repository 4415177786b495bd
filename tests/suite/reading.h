// What the tests of the readers share.
#pragma once

#include "check.h"

// From UTF-8 of up to three bytes a character.
inline std::string toUtf16(const std::string& text, bool isBigEndian) {
  std::string wide;
  for (std::size_t i = 0; i < text.size();) {
    const int lead = text[i++] & 255;
    int unit = lead >= 0xE0 ? lead & 15 : lead >= 0xC0 ? lead & 31 : lead;
    while (i < text.size() && (text[i] & 0xC0) == 0x80) unit = unit << 6 | (text[i++] & 63);
    wide += static_cast<char>(isBigEndian ? unit >> 8 : unit);
    wide += static_cast<char>(isBigEndian ? unit : unit >> 8);
  }
  return wide;
}

struct Refusal {
  std::string input, message, answers{};
};

inline void checkRefusals(const std::string& program, const std::vector<Refusal>& refusals) {
  for (const Refusal& refusal : refusals)
    checkRun(program + " refuses: " + refusal.message, run({built(program)}, refusal.input),
             refusal.answers, program + ": " + refusal.message + "\n", 1);
}

inline bool isRefusal(const Problem& problem, const Run& result, const std::string& reason) {
  return result.exitCode == 1 && startsWith(result.errors, problem.name + ": ") &&
         result.errors.find('\n') + 1 == result.errors.size() && contains(result.errors, reason);
}
