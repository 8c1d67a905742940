#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/source/arena.h"

namespace wick::ast {

// An interned word. Ids are dense within one Ast, so they can index a vector. The default symbol,
// with id 0, is false and has an empty name.
struct Symbol {
  uint32_t id = 0;

  explicit operator bool() const { return id != 0; }
  friend auto operator<=>(Symbol, Symbol) = default;

  template <typename H>
  friend H AbslHashValue(H state, Symbol symbol) {
    return H::combine(std::move(state), symbol.id);
  }
};

// The bytes of a short name, padded with zeros, so that it is hashed and compared with no loop.
using PackedName = std::pair<uint64_t, uint64_t>;
inline constexpr size_t kMaxPackedSize = sizeof(PackedName) - 1;

// Gives each distinct name the next id. The keywords have the first, in the order of their tokens,
// so that one look-up tells what a word is. A name holds no NUL.
class SymbolTable {
 public:
  SymbolTable();

  Symbol intern(std::string_view name);
  // The same, but faster. The name is short, and a whole PackedName can be read where it starts.
  Symbol internShort(std::string_view name) {
    const PackedName packed = packInPlace(name);
    Symbol& recent = recent_[slotOf(packed)];
    if (packed_[recent.id] != packed) [[unlikely]]
      recent = intern(name);
    return recent;
  }
  // False if the name was never interned.
  Symbol find(std::string_view name) const;

  std::string_view name(Symbol symbol) const { return names_[symbol.id]; }
  size_t size() const { return names_.size(); }

 private:
  static constexpr int kRecentBits = 10;

  // Names that share a slot only cost a look in the table, so this need not be hard to defeat.
  static size_t slotOf(PackedName name) {
    constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    return ((name.first + name.second) * kGoldenRatio) >> (64 - kRecentBits);
  }

  static PackedName packInPlace(std::string_view name) {
    // A mask for any size is a window on to this.
    static constexpr std::array<uint64_t, 4> kOnesThenZeros = {UINT64_MAX, UINT64_MAX, 0, 0};
    std::array<uint64_t, 2> bytes;
    std::array<uint64_t, 2> mask;
    std::memcpy(bytes.data(), name.data(), sizeof bytes);
    std::memcpy(mask.data(), reinterpret_cast<const char*>(&kOnesThenZeros[2]) - name.size(),
                sizeof mask);
    return {bytes[0] & mask[0], bytes[1] & mask[1]};
  }

  Arena texts_;  // Side by side they stay in the cache, as they would not in the source.
  std::vector<std::string_view> names_;
  std::vector<PackedName> packed_;  // By symbol. It is zero unless the name is short.
  // The short names that were met last. Nearly every word is one of them.
  std::array<Symbol, size_t{1} << kRecentBits> recent_ = {};
  absl::flat_hash_map<PackedName, Symbol> short_names_;
  absl::flat_hash_map<std::string_view, Symbol> long_names_;
};

}  // namespace wick::ast
