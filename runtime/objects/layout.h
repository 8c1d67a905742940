#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "wick/runtime/objects/value.h"
#include "wick/types/type.h"

namespace wick::runtime {

struct EnumMember;
struct Function;

// The methods that the library calls: `__eq__` and so on.
enum class Protocol : uint8_t { Eq, Lt, Le, Gt, Ge, Hash, Bool, Len, Str, Repr, Format };
inline constexpr size_t kProtocolCount = static_cast<size_t>(Protocol::Format) + 1;

// What the runtime needs to know of a static type, worked out once. It outlives all its values.
struct Layout {
  // Null if neither the class nor a base has it.
  const Function* method(Protocol protocol) const {
    return protocols[static_cast<size_t>(protocol)];
  }

  TypePtr type;
  Storage storage = Storage::Boxed;
  // Of a list's items.
  Storage item_storage = Storage::Boxed;
  // Whether a value could be part of a cycle of references.
  bool tracked = true;

  // Of a closure: see the IR's ClosureIdentity.
  uint32_t closure_id = 0;
  uint32_t first_capture = 0;

  // Of a class.
  const Layout* base = nullptr;
  uint32_t slot_count = 0;
  uint32_t class_index = 0;  // a class comes just before those that derive from it
  std::span<const EnumMember* const> members;
  std::array<const Function*, kProtocolCount> protocols = {};
};

// An object that can refer to others.
struct Container : HeapObject {
  union {
    const Layout* layout;
    Container* next_dead;  // from the moment that the count reaches zero
  };
};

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
