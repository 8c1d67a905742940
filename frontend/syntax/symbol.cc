#include "wick/frontend/syntax/symbol.h"

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/hash/hash.h"

namespace wick::ast {
namespace {

constexpr size_t kInitialSlots = 64;

uint32_t hashOf(std::string_view name) { return static_cast<uint32_t>(absl::HashOf(name)); }

}  // namespace

SymbolTable::SymbolTable() : slots_(kInitialSlots) {
  names_.reserve(kInitialSlots / 2);
  names_.emplace_back();
}

// The slot that holds `name`, or the free one where it belongs.
size_t SymbolTable::findSlot(std::string_view name, uint32_t hash) const {
  const size_t mask = slots_.size() - 1;
  for (size_t index = hash & mask;; index = (index + 1) & mask) {
    const Slot& slot = slots_[index];
    if (!slot.symbol || (slot.hash == hash && names_[slot.symbol.id] == name)) return index;
  }
}

Symbol SymbolTable::find(std::string_view name) const {
  return slots_[findSlot(name, hashOf(name))].symbol;
}

Symbol SymbolTable::intern(std::string_view name) {
  const uint32_t hash = hashOf(name);
  Slot& slot = slots_[findSlot(name, hash)];
  if (slot.symbol) return slot.symbol;
  const Symbol symbol{static_cast<uint32_t>(names_.size())};
  slot = {hash, symbol};
  names_.push_back(texts_.copy(name));
  if (2 * names_.size() > slots_.size()) grow();
  return symbol;
}

void SymbolTable::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
  for (const Slot& slot : old) {
    if (slot.symbol) slots_[findSlot(name(slot.symbol), slot.hash)] = slot;
  }
}

}  // namespace wick::ast
