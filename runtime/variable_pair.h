#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "wick/types/type.h"

namespace wick::runtime {

// A module-level variable of a script's new version, and the old one of that name.
struct VariablePair {
  std::optional<uint32_t> old_id;  // only a `Final` may lack it
  uint32_t new_id;
  TypePtr new_type;
  // If set, it is to have its new value, and what referred to the old one refers to that.
  bool is_final = false;
  // Why its value could not be kept; empty if it was.
  std::string problem;
  // Each `Class.attribute` in the value that was kept, whose function gave way to a different one.
  std::set<std::string> reset_attributes = {};
};

}  // namespace wick::runtime
