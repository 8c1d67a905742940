#pragma once

#include <memory>

#include "wick/resolver/members.h"

namespace wick::check {

class Session;

// What a value of a `type[T]` can do. Where it can be only one class, that is what the class's name
// can do. Otherwise the class's own entry is called, and what it gives is checked against `T`'s.
std::unique_ptr<Members> makeClassObjectMembers(Session& session);
// Tests whether the value is the class of an enum, and so a collection of its members.
Value* emitIsEnumClass(Emitter& emitter, Value* value);

}  // namespace wick::check
