#pragma once

// The commonest cases of the general operations, which the interpreter answers without a call.
// None raises, allocates or runs a script. Each gives a borrowed value, or Unset to leave the
// answer to the operation's definition in runtime/general.

#include <cstddef>
#include <cstdint>
#include <functional>

#include "wick/runtime/bytecode/instruction.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/generator.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/views.h"
#include "wick/runtime/objects/vm.h"
#include "wick/runtime/objects/word.h"

namespace wick::runtime::shortcut {

inline Boxed box(int64_t value) {
  const Boxed small = Boxed::smallInt(value);
  return small.isSmallInt() ? small : Boxed::unset();
}

inline Boxed box(double value) {
  const Boxed small = Boxed::smallFloat(value);
  return small.isSmallFloat() ? small : Boxed::unset();
}

// For `+` and `-`, which can't overflow on small ints.
template <typename Operation>
Boxed additive(Boxed a, Boxed b) {
  constexpr Operation operation;
  if (a.isSmallInt() && b.isSmallInt()) return box(operation(a.asInt(), b.asInt()));
  if (a.isSmallFloat() && b.isSmallFloat()) return box(operation(a.asFloat(), b.asFloat()));
  return Boxed::unset();
}

inline Boxed product(Boxed a, Boxed b) {
  if (a.isSmallFloat() && b.isSmallFloat()) return box(a.asFloat() * b.asFloat());
  int64_t result = 0;
  const bool fits =
      a.isSmallInt() && b.isSmallInt() && !__builtin_mul_overflow(a.asInt(), b.asInt(), &result);
  return fits ? box(result) : Boxed::unset();
}

// For `//` and `%`, on which C++ and Python agree if nothing is negative.
template <typename Operation>
Boxed division(Boxed a, Boxed b) {
  constexpr Operation operation;
  const bool agree = a.isSmallInt() && b.isSmallInt() && a.asInt() >= 0 && b.asInt() > 0;
  return agree ? Boxed::smallInt(operation(a.asInt(), b.asInt())) : Boxed::unset();
}

template <typename Relation>
Boxed comparison(Boxed a, Boxed b) {
  constexpr Relation holds;
  if (a.isSmallInt() && b.isSmallInt()) return Boxed::boolean(holds(a.asInt(), b.asInt()));
  if (a.isSmallFloat() && b.isSmallFloat()) return Boxed::boolean(holds(a.asFloat(), b.asFloat()));
  return Boxed::unset();
}

inline Boxed itemAt(Boxed sequence, size_t index) {
  if (const auto* tuple = sequence.cast<Tuple>()) {
    // A NamedTuple class may have methods of its own.
    return index < tuple->size && tuple->layout == nullptr ? (*tuple)[index] : Boxed::unset();
  }
  const auto* list = sequence.cast<List>();
  if (list == nullptr || index >= list->size) return Boxed::unset();
  const Word item = list->items[index];
  if (list->isBoxed()) return item.boxed;
  if (isRare(item, list->storage())) return Boxed::unset();
  if (list->storage() == Storage::Int) return box(item.integer);
  return list->storage() == Storage::Float ? box(item.real) : Boxed::boolean(item.integer != 0);
}

inline Boxed item(Boxed sequence, Boxed index) {
  return index.isSmallInt() ? itemAt(sequence, index.asInt()) : Boxed::unset();
}

// An item of a list that may hold anything; otherwise null.
inline Boxed* placeForAnything(Boxed sequence, Boxed index) {
  const auto* list = sequence.cast<List>();
  if (list == nullptr || !list->layout->holds_anything || !index.isSmallInt()) return nullptr;
  const auto at = static_cast<size_t>(index.asInt());
  return at < list->size ? &list->items[at].boxed : nullptr;
}

inline Boxed length(Boxed value) {
  if (const auto* list = value.cast<List>()) return box(static_cast<int64_t>(list->size));
  if (const auto* text = value.cast<Str>()) return box(static_cast<int64_t>(text->length));
  return Boxed::unset();
}

using Binary = Boxed (*)(Boxed, Boxed);

// Null if the instruction has none that takes two values and gives one.
constexpr Binary forOpcode(Opcode opcode) {
  switch (opcode) {
      // clang-format off
    case Opcode::AnyAdd:      return additive<std::plus<>>;
    case Opcode::AnySub:      return additive<std::minus<>>;
    case Opcode::AnyMul:      return product;
    case Opcode::AnyFloorDiv: return division<std::divides<>>;
    case Opcode::AnyMod:      return division<std::modulus<>>;
    case Opcode::AnyEq:       return comparison<std::equal_to<>>;
    case Opcode::AnyNe:       return comparison<std::not_equal_to<>>;
    case Opcode::AnyLt:       return comparison<std::less<>>;
    case Opcode::AnyLe:       return comparison<std::less_equal<>>;
    case Opcode::AnyGt:       return comparison<std::greater<>>;
    case Opcode::AnyGe:       return comparison<std::greater_equal<>>;
    case Opcode::AnyItem:     return item;
    default:                  return nullptr;
      // clang-format on
  }
}

inline Boxed next(Cursor& cursor) {
  const int64_t position = cursor.position().asInt();
  const auto at = static_cast<size_t>(position);
  const auto* range = cursor.source().cast<Range>();
  Boxed found = Boxed::unset();
  if (range == nullptr) {
    found = itemAt(cursor.source(), at);
  } else if (position >= 0 && at < range->size()) {
    found = box((*range)[at]);
  }
  if (!found.isUnset())
    cursor.position() = Boxed::smallInt(position + (cursor.isBackward() ? -1 : 1));
  return found;
}

}  // namespace wick::runtime::shortcut
