// Puts text on a terminal: ours in colour, and the user's so that it stays text.
#pragma once

#include "text.h"

enum class Colour { kRed = 31, kGreen = 32, kYellow = 33, kBlue = 34 };

// Coloured only on a terminal, and not under NO_COLOR.
std::string paint(Colour colour, const std::string& text);

// With a '?' for each byte that is not UTF-8, and for each control but a tab or a line feed.
std::string harmless(const std::string& text);

// A word of a command for the user to paste. It is harmless, and a shell makes this text of it.
std::string pasteable(const std::string& text);

// One line, made harmless and cut short between two characters.
std::string shortened(const std::string& line);

// Up to `most` lines from the start or the end of a text, shortened and indented.
std::string excerpt(const std::string& text, std::size_t most);
std::string endOf(const std::string& text, std::size_t most);

// Overwrites the progress line, on a terminal only.
void showProgress(const std::string& text);

// These clear the progress line first.
void print(const std::string& text);
void printError(const std::string& tool, const std::string& message);
