#pragma once

#include "wick/types/type.h"

namespace wick {

// How types that mention `Any` relate, beyond subtyping. A list, a dict or a set knows its own type
// as it runs. Under a static type with `Any` in it, its own may be any that is more precise.

// Whether `precise` is `loose`, but for parts that are `Any` in `loose`.
bool refines(const Type& precise, const Type& loose);

// The loosest type that refines both; null if there is none.
TypePtr meetTypes(const TypePtr& a, const TypePtr& b);

// What it takes for a value to pass from one type to another with no change.
enum class Passage : uint8_t {
  Free,     // every value may, as a `List[int]` for a `List[Any]`
  Checked,  // some values may, as an `Any` for an `int`
  Refused,
};

Passage passageBetween(const Type& from, const Type& to);

// Whether the two are made in one way, of parts that may differ.
bool areBuiltAlike(const Type& a, const Type& b);

}  // namespace wick
