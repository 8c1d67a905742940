#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wick/resolver/operand.h"

namespace wick {

class FunctionSchema;

// What a host says of one of its names.
struct Remark {
  std::string docstring;
  // Where a stub declares it. The file is empty if none does. Both numbers count from 1.
  std::string file;
  uint32_t line = 0;
  uint32_t column = 0;
};

// What an editor shows of something that no script defines. Any part may be left empty.
struct Documentation {
  // The ways to call it, or an attribute's getter. They live as long as the compilation.
  std::vector<const FunctionSchema*> overloads;
  // In their place, a signature without types: "sorted(iterable, /, *, key=None)".
  std::string spelling;
  Remark remark;
  // Of a module: the script that defines its members, or some of them.
  SugaredValuePtr script;
  // It is known only so that a use of it gets a clear error, and is not worth offering.
  bool is_unsupported = false;
};

}  // namespace wick
