#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/frontend/check/checker.h"

namespace wick {

// Python's standard modules, for one compilation. A module has a part in C++, a file in library/,
// or both. The file is parsed when a name is first wanted that the C++ part lacks.
class StandardLibrary {
 public:
  // Scripts don't find the `omitted` modules, or any inside them. Both must outlive this.
  StandardLibrary(Checker& checker, std::span<const std::string> omitted)
      : checker_(checker), omitted_(omitted) {}

  static bool has(std::string_view module);
  // In no order, and some more than once.
  static std::vector<std::string_view> moduleNames();
  // Whether Python finds this module before it looks at any file.
  static bool isBuiltIn(std::string_view module);

  // Null if there is none. The library's own files see more: `_wick`, which has the natives, the
  // omitted modules, and private names.
  SugaredValuePtr importForScript(std::string_view module);
  SugaredValuePtr importForLibrary(std::string_view module);
  // What needs no import, and builtinResolver() lacks: `math`, and what library/builtins.py
  // defines.
  SugaredValuePtr implicitName(std::string_view name);

 private:
  class Contents;
  class View;

  Contents* contentsOf(std::string_view module);

  Checker& checker_;
  std::span<const std::string> omitted_;
  absl::flat_hash_map<std::string, std::shared_ptr<Contents>> modules_;
};

}  // namespace wick
