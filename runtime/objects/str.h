#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "wick/runtime/objects/context.h"
#include "wick/source/arena.h"

namespace wick::runtime {

// An immutable sequence of code points, which follow it in memory. It refers to nothing else.
struct Str : HeapObject {
  static constexpr Kind kKind = Kind::Str;

  static Owned<Str> make(Context& context, std::string_view utf8);
  // A Program's constant. Its hash is already computed.
  static const Str& makeImmortal(Arena& arena, std::string_view utf8);

  // Each of `parts` is a Str.
  static Owned<Str> concat(Context& context, std::span<const Boxed> parts);
  // `self + parts...`. It reuses `self` if that is unshared, in amortised O(size of the parts).
  // None of the parts is `self` unless that is shared.
  static Owned<Str> append(Context& context, Owned<Str> self, std::span<const Boxed> parts);

  // The string of one code point; `index` is in range. It is hot, so it belongs in this header.
  Owned<Str> item(Context& context, size_t index) const;
  // So is this.
  bool equals(const Str& other) const;
  std::string toUtf8() const;

  size_t length;  // in code points
  mutable uint64_t cached_hash;
};

}  // namespace wick::runtime
