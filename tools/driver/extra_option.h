#pragma once

#include <functional>
#include <string>

namespace wick {

// An option that one build of the driver adds. It may be repeated.
struct ExtraOption {
  // With its dashes.
  std::string name;
  // Such as `FILE`. Empty for an option that takes no value.
  std::string value_name;
  std::string help;
  // Called for each use.
  std::function<void(const std::string& value)> store;
};

}  // namespace wick
