#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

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
  bool equals(const Closure& other) const {
    return this == &other ||
           (layout->closure_id != 0 && layout->closure_id == other.layout->closure_id &&
            std::ranges::equal(captures(), other.captures()));
  }
};

// What a script takes the value for: an adapter is none of its doing.
inline Boxed withoutAdapter(Boxed value) {
  while (value.is<Closure>() && value.as<Closure>().layout->is_adapter)
    value = value.as<Closure>().captures()[0];
  return value;
}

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

// The slots that follow an exception's attributes.
enum class HiddenSlot { Cause, Trace, Locals };
inline constexpr size_t kHiddenSlotCount = 3;

inline Boxed& hiddenSlot(Boxed exception, HiddenSlot slot) {
  const Object& object = exception.as<Object>();
  return object[object.size - kHiddenSlotCount + static_cast<size_t>(slot)];
}

}  // namespace wick::runtime
