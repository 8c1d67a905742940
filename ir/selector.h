#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wick {

// A use of a member of a value whose class is known only as the script runs. Each class that has
// the member answers it with an entry: a function that takes the value and any arguments as `Any`,
// and gives an `Any`.
struct Selector {
  enum class Use : uint8_t { Get, Set, Call, Has };

  static Selector parse(std::string_view text);

  // As a node holds it: `.name`, `.name=`, `.name(2,key)` for a call with two positional arguments
  // and a keyword, `.name(*)`, or `.name?`.
  std::string text() const;

  size_t argumentCount() const {
    return use == Use::Set ? 1 : is_spread ? 2 : positional + keywords.size();
  }

  Use use = Use::Get;
  std::string name;
  size_t positional = 0;
  std::vector<std::string> keywords = {};
  // A call whose arguments come as a list and a dict, which are made for it.
  bool is_spread = false;
};

enum class Special : uint8_t {
#define WICK_SPECIAL(id, ...) id,
#include "wick/ir/special_methods.def"
#undef WICK_SPECIAL
};

struct SpecialInfo {
  std::string_view name;
  size_t arguments;
  std::string_view symbol;
};

inline constexpr std::array kSpecials = {
#define WICK_SPECIAL(id, name, arguments, symbol) SpecialInfo{name, arguments, symbol},
#include "wick/ir/special_methods.def"
#undef WICK_SPECIAL
};

constexpr const SpecialInfo& infoOf(Special method) {
  return kSpecials[static_cast<size_t>(method)];
}

// Of an arithmetic operator's own method, such as `Add`.
constexpr Special reflectionOf(Special method) {
  return Special{static_cast<uint8_t>(static_cast<int>(method) + 1)};
}
constexpr Special inPlaceFormOf(Special method) {
  return Special{static_cast<uint8_t>(static_cast<int>(method) + 2)};
}

// The operator's own method, for any of its three.
constexpr Special operatorOf(Special method) {
  return Special{static_cast<uint8_t>(
      static_cast<int>(method) - (static_cast<int>(method) - static_cast<int>(Special::Add)) % 3)};
}

// Whether a method of this name belongs to a binary operator or a comparison, and so may decline
// its operand by giving NotImplemented.
bool isOperatorMethod(std::string_view name);

Selector selectorOf(Special method);
bool isSpecial(const Selector& selector);

}  // namespace wick
