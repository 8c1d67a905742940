#pragma once

#include <cstdint>

namespace wick {

// The bytes [begin, end) of an address space that all sources of one SourceMap share, so that a
// range also says which source it is in. Offset 0 is in no source: a default range is "nowhere".
struct SourceRange {
  uint32_t begin = 0;
  uint32_t end = 0;

  constexpr bool valid() const { return begin != 0; }
  constexpr uint32_t size() const { return end - begin; }

  // From the start of this range to the end of `last`. If either is nowhere, gives the other.
  constexpr SourceRange to(SourceRange last) const {
    if (!valid()) return last;
    return last.valid() ? SourceRange{begin, last.end} : *this;
  }

  friend constexpr bool operator==(SourceRange, SourceRange) = default;
};

}  // namespace wick
