// A small C++ program that uses names from the library.
#pragma once

#include "judging.h"

struct Use {
  std::string headers;
  std::string statements;
  std::string globals{};

  std::string code() const {
    std::string text;
    for (const std::string& header : split(headers)) text += "#include <" + header + ">\n";
    return text + "using namespace std;\n" + globals + "\nint main() {\n" + statements + "\n}\n";
  }
};
