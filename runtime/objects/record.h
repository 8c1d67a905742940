#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

struct Dict;

// A fixed number of boxed, owned items, which follow it in memory.
struct Record : Container {
  Boxed* data() const { return reinterpret_cast<Boxed*>(const_cast<Record*>(this) + 1); }
  std::span<Boxed> items() const { return {data(), size}; }
  Boxed& operator[](size_t index) const { return data()[index]; }

  size_t size;
};

// Its layout is that of a NamedTuple class or of a TupleType with field names, or else null. It is
// tracked if one of its items is, which is why they must all be known when it is made.
struct Tuple : Record {
  static constexpr Kind kKind = Kind::Tuple;

  // Retains the items.
  static Owned<Tuple> make(Vm& vm, std::span<const Boxed> items, const Layout* layout = nullptr);
};

// An object of a script's class. An attribute that is not set holds Boxed::unset().
struct Object : Record {
  static constexpr Kind kKind = Kind::Object;

  static Owned<Object> make(Vm& vm, const Layout& layout) {
    const size_t size = layout.slot_count;
    Owned<Object> object = vm.allocate<Object>(size * sizeof(Boxed), layout.tracked);
    WICK_TRY(object);
    object->layout = &layout;
    object->size = size;
    for (Boxed& slot : object->items()) slot = Boxed::unset();
    return object;
  }

  // Without the slots in which the runtime keeps an exception's history.
  std::span<Boxed> attributes() const;
};

// A function with its first arguments, which are the items. Its layout is a ClosureLayout.
struct Closure : Record {
  static constexpr Kind kKind = Kind::Closure;

  std::span<Boxed> captures() const { return items().subspan(layout->first_capture); }

  // What Python makes of it, in closure.cc. Neither this nor `other` may be an adapter.
  bool isMethod() const;
  bool equals(const Closure& other) const;
  int64_t hash() const;
  // The same for two closures that are one object to a script.
  uintptr_t address() const;
  // Those that the script has given it. Null if it can't be given any.
  Dict* attributes() const;
  // Empty unless it is a script's own function or method, and that is known.
  std::string_view qualifiedName() const;
};

// What a script takes the value for: an adapter is none of its doing.
inline Boxed withoutAdapter(Boxed value) {
  while (value.is<Closure>() && value.as<Closure>().layout->is_adapter)
    value = value.as<Closure>().captures()[0];
  return value;
}

// Python's `is`, for two values of which at least one is a closure.
bool isSameCallable(Boxed a, Boxed b);

// The AttributeError of reading a slot that is not set, or the NameError if it is a captured
// variable's.
Failure raiseUnset(Vm& vm, const Object& object, size_t slot);

inline Owned<> readField(Vm& vm, const Object& object, size_t slot) {
  if (object[slot].isUnset()) return raiseUnset(vm, object, slot);
  return vm.own(object[slot]);
}

// The layout of the class of a value, if a script defines that; otherwise null.
const Layout* classOf(Boxed value);

// The same, or that of the type of a value that only the host understands.
const Layout* classOf(Vm& vm, Boxed value);

// Null if the value's class has no such method.
inline const Function* findMethod(Vm& vm, Boxed value, Special special) {
  const Layout* layout = value.isPointer() ? classOf(vm, value) : nullptr;
  return layout != nullptr ? layout->method(special) : nullptr;
}

// Whether the class of `value` derives from that of `other`, and is not that class.
bool isOfSubclass(Vm& vm, Boxed value, Boxed other);

// The slots that follow an exception's attributes, in the order in which Python lets go of them.
enum class HiddenSlot { Trace, Locals, Cause, Context };
inline constexpr size_t kHiddenSlotCount = 4;

inline Boxed& hiddenSlot(Boxed exception, HiddenSlot slot) {
  const Object& object = exception.as<Object>();
  return object[object.size - kHiddenSlotCount + static_cast<size_t>(slot)];
}

}  // namespace wick::runtime
