// The one habit in the table of languages that takes more than a few lines.
#pragma once

#include "languages.h"

// javac wants a file named for its public class, and java wants the full name of the class that
// has main. People keep both under any name, and in any package.
Entry javaEntryOf(const std::string& text);
