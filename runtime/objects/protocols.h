#pragma once

#include <cstdint>
#include <string>

#include "wick/runtime/algorithms/hashing.h"
#include "wick/runtime/objects/plain_order.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/vm.h"

// Python's protocols, for values of any type. They may run a script's methods, so the caller keeps
// its arguments alive.
namespace wick::runtime {

class TextBuilder;

// `relation` is Eq, Ne, Lt, Le, Gt or Ge. A method may give anything, of which compare() takes the
// truth.
Owned<> richCompare(Vm& vm, Boxed a, Special relation, Boxed b);
Result<bool> compare(Vm& vm, Boxed a, Special relation, Boxed b);
// The rest of richCompare(), once the method of `a`, or those of both, gave NotImplemented.
Owned<> resumeComparison(Vm& vm, Boxed a, Special relation, Boxed b, bool both_declined);

[[gnu::always_inline]] inline Result<bool> isLess(Vm& vm, Boxed a, Boxed b) {
  const Order order = plainOrder(a, b);
  return order != Order::Unknown ? order == Order::Less : compare(vm, a, Special::Lt, b);
}

// The same for two words of one storage.
inline Result<bool> isLess(Vm& vm, Word a, Word b, Storage storage) {
  if (storage != Storage::Boxed && !isRare(a, storage) && !isRare(b, storage)) {
    return storage == Storage::Float ? a.real < b.real : a.integer < b.integer;
  }
  WICK_ASSIGN(const Owned<> left, vm.box(a, storage));
  WICK_ASSIGN(const Owned<> right, vm.box(b, storage));
  return compare(vm, left.get(), Special::Lt, right.get());
}

// How containers compare their items. Floats have no identity here, so two nans with the same bits
// count as one object.
inline Result<bool> isSameOrEqual(Vm& vm, Boxed a, Boxed b) {
  if (a == b) return true;
  if (a.isSmallInt() && b.isSmallInt()) return false;
  if (a.is<Str>() && b.is<Str>() && a.as<Str>().size < Vm::kBytesPerStep)
    return a.as<Str>().equals(b.as<Str>());
  return compare(vm, a, Special::Eq, b);
}

Result<bool> isTrue(Vm& vm, Boxed value);

Result<int64_t> hashAnyValue(Vm& vm, Boxed value);
inline Result<int64_t> hashOf(Vm& vm, Boxed value) {
  if (value.isSmallInt()) return hashInt(value.asInt());
  if (const auto* text = value.cast<Str>()) {
    if (text->cached_hash == 0) WICK_TRY(vm.chargeBytes(text->size));
    return text->hash();
  }
  return hashAnyValue(vm, value);
}

Owned<Str> toStr(Vm& vm, Boxed value);
Owned<Str> toRepr(Vm& vm, Boxed value);
Owned<Str> toAscii(Vm& vm, Boxed value);
Result<> appendStr(TextBuilder& out, Boxed value);
Result<> appendRepr(TextBuilder& out, Boxed value);

// `\xe9`, `\u20ac` or `\U0001f600`.
std::string numericEscape(char32_t c);

// As Python's messages name it: "int", "NoneType", "Point".
std::string typeName(Boxed value);

}  // namespace wick::runtime
