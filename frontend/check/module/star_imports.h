#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/functional/function_ref.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/module/module.h"

namespace wick::check {

// What `all`, the `__all__` of `source`, lists. Nothing unless it is made only by assigning and
// adding lists of constants.
std::optional<absl::flat_hash_set<std::string>> listedNames(Module& source, const Definition& all);

// A module's `from m import *` statements. A name has one meaning in the whole module, so one that
// they bind must not be seen with another before they have run.
class StarImports {
 public:
  explicit StarImports(Module& module) : module_(module) {}

  // In source order. `index` is that of the top-level statement that is it, or holds it.
  void add(const ast::ImportFrom& statement, uint32_t index) {
    imports_.push_back({&statement, index});
  }

  // What they leave `name` meaning; null if they don't bind it, or if the module then does.
  // `otherwise` gives its meaning without them, or null.
  SugaredValuePtr find(std::string_view name, absl::FunctionRef<SugaredValuePtr()> otherwise);

  // The first of them whose module can't be found, or null.
  const ast::ImportFrom* firstFailure();

 private:
  struct Import {
    const ast::ImportFrom* statement;
    uint32_t index;
    // The source's `__all__`, once it has been looked for.
    bool has_read_list = false;
    std::optional<absl::flat_hash_set<std::string>> listed;
  };

  SugaredValuePtr search(std::string_view name, absl::FunctionRef<SugaredValuePtr()> otherwise);
  SugaredValuePtr take(Import& import, std::string_view name);
  SugaredValuePtr refuse(const Import& import, std::string message, std::string help);

  Module& module_;
  std::vector<Import> imports_;
  std::optional<FirstUses> first_uses_;
  // Null while it is being searched for, which ends a circle of imports.
  absl::flat_hash_map<std::string, SugaredValuePtr> found_;
};

}  // namespace wick::check
