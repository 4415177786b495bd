#include "terminal.h"

#include "shell.h"
#include "utf8.h"

namespace {

// The bytes in the character that starts here, or 0 if a terminal should not be given it.
std::size_t printableLength(const std::string& text, std::size_t at) {
  const std::string character = text.substr(at, characterLength(text, at));
  if (character == "\t" || character == "\n") return 1;
  const bool isControl = character < " " || (character >= "\x7F" && character < "\u00A0");
  return isControl ? 0 : character.size();
}

std::string indented(const Strings& lines, std::size_t first, std::size_t end) {
  if (lines.empty()) return "  (nothing)\n";
  std::string shown;
  if (first > 0) shown += "  ...\n";
  for (std::size_t i = first; i < end; ++i) shown += "  " + shortened(lines[i]) + "\n";
  if (end < lines.size()) shown += "  ...\n";
  return shown;
}

}  // namespace

std::string paint(Colour colour, const std::string& text) {
  if (isatty(STDOUT_FILENO) == 0 || !variable("NO_COLOR").empty()) return text;
  return "\x1B[1;" + std::to_string(static_cast<int>(colour)) + "m" + text + "\x1B[0m";
}

std::string harmless(const std::string& text) {
  std::string shown;
  std::size_t at = 0;
  while (at < text.size()) {
    const std::size_t length = printableLength(text, at);
    shown += length == 0 ? "?" : text.substr(at, length);
    at += std::max<std::size_t>(length, 1);
  }
  return shown;
}

std::string pasteable(const std::string& text) {
  if (harmless(text) == text && !contains(text, "\t")) return shellQuote(text);
  std::string inOctal;
  for (const unsigned char byte : text) {
    char escape[8];
    std::snprintf(escape, sizeof escape, "\\%03o", byte);
    inOctal += std::isalnum(byte) != 0 ? std::string(1, char(byte)) : escape;
  }
  return "\"$(printf '" + inOctal + "')\"";
}

std::string shortened(const std::string& line) {
  constexpr std::size_t kMostBytes = 160;
  std::string shown = harmless(line.substr(0, 2 * kMostBytes));
  if (shown.size() <= kMostBytes) return shown;
  std::size_t end = kMostBytes;
  while (continuesUtf8(shown[end])) --end;
  return shown.substr(0, end) + " ...";
}

std::string excerpt(const std::string& text, std::size_t most) {
  const Strings lines = split(text, "\r\n");
  return indented(lines, 0, std::min(most, lines.size()));
}

std::string endOf(const std::string& text, std::size_t most) {
  const Strings lines = split(text, "\r\n");
  return indented(lines, lines.size() - std::min(most, lines.size()), lines.size());
}

void showProgress(const std::string& text) {
  if (isatty(STDOUT_FILENO) == 0) return;
  std::printf("\r\x1B[K%s", harmless(text).c_str());
  std::fflush(stdout);
}

void print(const std::string& text) {
  showProgress("");
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

void printError(const std::string& tool, const std::string& message) {
  showProgress("");
  std::fprintf(stderr, "%s: %s\n", tool.c_str(), harmless(message).c_str());
}
