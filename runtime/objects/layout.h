#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "wick/ir/selector.h"
#include "wick/runtime/objects/value.h"
#include "wick/types/type.h"

namespace wick {
class GraphFunction;
}  // namespace wick

namespace wick::runtime {

struct Class;
struct EnumMember;
struct Function;

// What the runtime needs to know of a static type, worked out once. It outlives all its values.
struct Layout {
  // The entry for a special method; null if neither the class nor a base has one.
  const Function* method(Special special) const {
    return specials != nullptr ? specials[static_cast<size_t>(special)] : nullptr;
  }

  TypePtr type;
  Storage storage = Storage::Boxed;
  // Of a list's items.
  Storage item_storage = Storage::Boxed;
  // Of a list: a store needs no check.
  bool holds_anything = false;
  // Whether a value could be part of a cycle of references.
  bool tracked = true;

  // Of a closure: see the IR's ClosureIdentity.
  uint32_t closure_id = 0;
  uint32_t first_capture = 0;
  bool is_adapter = false;                        // it only checks the calls of its one capture
  const GraphFunction* closure_source = nullptr;  // null if the host made it
  // Of a generator.
  bool is_builtin_iterator = false;

  // Of a class.
  const Layout* base = nullptr;
  uint32_t slot_count = 0;
  uint32_t class_index = 0;  // a class comes just before those that derive from it
  std::span<const EnumMember* const> members;
  const Class* class_object = nullptr;
  const Function* const* specials = nullptr;  // by Special; null if there are none
};

// An object that can refer to others.
struct Container : HeapObject {
  union {
    const Layout* layout;
    Container* next_dead;  // from the moment that the count reaches zero
  };
};

// A list, a dict or a set: what a script's class can derive from.
struct Derivable : Container {
  // None, or else the Object that gives it such a class and holds its attributes. It is owned.
  Boxed instance;
};

constexpr bool isDerivable(Kind kind) {
  return kind == Kind::List || kind == Kind::Dict || kind == Kind::Set;
}

// int, float and bool are raw, and the rest boxed.
inline Storage storageOf(const Type& type) {
  switch (type.kind()) {
    case TypeKind::IntType:
      return Storage::Int;
    case TypeKind::FloatType:
      return Storage::Float;
    case TypeKind::BoolType:
      return Storage::Bool;
    default:
      return Storage::Boxed;
  }
}

}  // namespace wick::runtime
