#pragma once

#include <string_view>

#include "wick/source/diagnostic_code.h"

namespace wick::driver {

// What `wick explain` says of a code. Each text is whole lines.
struct Explanation {
  std::string_view meaning;
  // An example that gives the code, and the same one mended. In one that has several files, a line
  // such as `# shapes.py` begins each, and the last is the one that is compiled.
  std::string_view wrong;
  std::string_view repaired;
};

// Its texts are empty if the code has none.
Explanation explanationOf(Code code);

}  // namespace wick::driver
