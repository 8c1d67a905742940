#pragma once

#include <cstddef>
#include <cstdint>

#include "wick/runtime/objects/context.h"

namespace wick::runtime {

struct Str;

// Keys and values are boxed and owned, and keep the order in which they were added.
struct Dict : Container {
  static constexpr Kind kKind = Kind::Dict;

  // `layout` is the dict's own, and says whether it is tracked.
  static Owned<Dict> make(Context& context, const Layout& layout);

  // The place of a key's value, or null, in a dict whose keys are all strs or all ints. They are
  // hot, so they belong in this header.
  Boxed* findStr(const Str& key) const;
  Boxed* findInt(int64_t key) const;
  // Retains what it keeps.
  Result<> set(Context& context, Boxed key, Boxed value);

  // The first position from `position` on that holds an entry, or -1.
  int64_t next(int64_t position) const;
  Boxed keyAt(int64_t position) const;
  Boxed valueAt(int64_t position) const;

  // Releases the entries and their memory. The heap calls it when `layout` is no longer valid.
  void clear(Heap& heap);

  size_t size;
};

}  // namespace wick::runtime
