#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "wick/source/arena.h"

namespace wick::ast {

// An interned identifier. Ids are dense within one Ast, so they can index a vector. The default
// symbol, with id 0, is false and has an empty name.
struct Symbol {
  uint32_t id = 0;

  explicit operator bool() const { return id != 0; }
  friend auto operator<=>(Symbol, Symbol) = default;

  template <typename H>
  friend H AbslHashValue(H state, Symbol symbol) {
    return H::combine(std::move(state), symbol.id);
  }
};

// Gives each distinct name the next id.
class SymbolTable {
 public:
  SymbolTable();

  Symbol intern(std::string_view name);
  // False if the name was never interned.
  Symbol find(std::string_view name) const;

  std::string_view name(Symbol symbol) const { return names_[symbol.id]; }
  size_t size() const { return names_.size(); }

 private:
  struct Slot {
    uint32_t hash = 0;
    Symbol symbol;
  };

  size_t findSlot(std::string_view name, uint32_t hash) const;
  void grow();

  Arena texts_;  // Side by side they stay in the cache, as they would not in the source.
  std::vector<std::string_view> names_;
  std::vector<Slot> slots_;  // Open addressing. The size is a power of two.
};

}  // namespace wick::ast
