#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/value.h"

// The order of the commonest values: numbers, short strs, and short tuples of those. Finding it
// runs no script, can't fail, and takes a bounded time that needs no charge. Whatever else they
// meet, these functions leave to compare().
namespace wick::runtime {

enum class Order : int8_t { Less = -1, Equal = 0, Greater = 1, Unknown = 2 };

// A tuple whose class, if it has one, changes none of its operations. Null for any other value.
inline const Tuple* asPlainTuple(Boxed value) {
  const auto* tuple = value.cast<Tuple>();
  return tuple != nullptr && (tuple->layout == nullptr || tuple->layout->specials == nullptr)
             ? tuple
             : nullptr;
}

namespace internal {

template <typename T>
Order orderOf(T x, T y) {
  return static_cast<Order>(int{x > y} - int{x < y});
}

template <int kDepth>
Order orderOfParts(Boxed a, Boxed b);

// It looks into `kDepth` levels of tuples.
template <int kDepth>
[[gnu::always_inline]] inline Order orderToDepth(Boxed a, Boxed b) {
  constexpr size_t kLongestTuple = 8;
  if (a.isSmallInt() && b.isSmallInt()) return orderOf(a.bits(), b.bits());
  if (a.isSmallFloat() && b.isSmallFloat()) {
    const double x = a.asFloat();
    const double y = b.asFloat();
    return std::isunordered(x, y) ? Order::Unknown : orderOf(x, y);
  }
  if constexpr (kDepth > 0) {
    const Tuple* const x = asPlainTuple(a);
    const Tuple* const y = asPlainTuple(b);
    if (x != nullptr && y != nullptr && x->size <= kLongestTuple) {
      for (size_t i = 0; i < std::min(x->size, y->size); ++i) {
        const Boxed left = (*x)[i];
        const Boxed right = (*y)[i];
        if (left == right) continue;
        const Order order =
            left.isPointer() ? orderOfParts<kDepth - 1>(left, right) : orderToDepth<0>(left, right);
        if (order != Order::Equal) return order;
      }
      return orderOf(x->size, y->size);
    }
  }
  if (a.is<Str>() && b.is<Str>() && a.as<Str>().size < Vm::kBytesPerStep) {
    return orderOf(a.as<Str>().compareShort(b.as<Str>()), 0);
  }
  return Order::Unknown;
}

// The same, as a call, which keeps what is inlined small.
template <int kDepth>
[[gnu::noinline]] Order orderOfParts(Boxed a, Boxed b) {
  return orderToDepth<kDepth>(a, b);
}

}  // namespace internal

[[gnu::always_inline]] inline Order plainOrder(Boxed a, Boxed b) {
  return internal::orderToDepth<2>(a, b);
}

}  // namespace wick::runtime
