#pragma once

#include <string_view>

#include "absl/types/span.h"
#include "wick/resolver/members.h"
#include "wick/types/type.h"

// The members of the builtin types. They are never destroyed, and all threads share them.
namespace wick {

// Null for any other type.
Members* builtinMembers(const TypePtr& type);

Members& intMembers();  // and bool's
Members& floatMembers();
Members& complexMembers();
Members& strMembers();
Members& bytesMembers();
Members& byteArrayMembers();
Members& frozenSetMembers();
Members& listMembers();
Members& dictMembers();
Members& setMembers();
Members& tupleMembers();  // with the fields of one that has names
Members& exceptionMembers();

// An iterable of ints, as the runtime makes bytes of it. An object that has one of `methods` gives
// the result of that instead.
Value* emitByteSource(Emitter& emitter, const Operand& source,
                      absl::Span<const std::string_view> methods);

// A new set of those of `items` that are in `self`, which is a set or a frozenset. Like Python's
// `intersection`, it takes no more items once it has met all of `self`.
Value* emitCommonItems(Emitter& emitter, Value* self, const Operand& items);

// `frozenset(iterable)`. `expected` is a hint, or null.
Value* emitFrozenSet(Emitter& emitter, const Operand& iterable, const TypePtr& expected = nullptr);

}  // namespace wick
