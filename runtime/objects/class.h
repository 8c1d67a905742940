#pragma once

#include <string_view>

#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/value.h"

namespace wick {
class Type;
}

namespace wick::runtime {

// What `type(x)` gives, and what an entry is found by. It is always immortal.
struct Class : HeapObject {
  static constexpr Kind kKind = Kind::Class;

  std::string_view name;
  const Layout* layout;  // null for a builtin class other than an exception
};

const Class& typeOf(Vm& vm, Boxed value);

// The builtin class whose instances have this type; null if there is no such class.
const Class* builtinClassOf(const Type& type);

// Whether the instances of `type` are `wanted`s, whatever they hold.
bool makesInstancesOf(const Class& type, const Type& wanted);

// `issubclass`: `wanted` is a class, or a tuple of them.
Result<bool> isSubclass(Vm& vm, Boxed type, Boxed wanted);

// `type.__name__`. One class stands for all of Python's builtin iterators, and has no name to give.
Owned<Str> nameOf(Vm& vm, const Class& type);

// The name of the class of a value that has no layout of a class.
std::string_view builtinClassName(Boxed value);

Boxed notImplemented();

}  // namespace wick::runtime
