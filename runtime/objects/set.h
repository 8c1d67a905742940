#pragma once

#include <cstddef>
#include <cstdint>

#include "wick/runtime/objects/context.h"

namespace wick::runtime {

// Items are boxed and owned.
struct Set : Container {
  static constexpr Kind kKind = Kind::Set;

  // `layout` is the set's own, and says whether it is tracked.
  static Owned<Set> make(Context& context, const Layout& layout);

  // Retains what it keeps.
  Result<> add(Context& context, Boxed item);

  // The first position from `position` on that holds an item, or -1.
  int64_t next(int64_t position) const;
  Boxed itemAt(int64_t position) const;

  // Releases the items and their memory. The heap calls it when `layout` is no longer valid.
  void clear(Heap& heap);

  size_t size;
};

}  // namespace wick::runtime
