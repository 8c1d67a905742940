#pragma once

#include <optional>
#include <string>

#include "wick/types/ivalue.h"
#include "wick/types/type.h"

// A host's plain struct has the type of a tuple with named fields. As it crosses, it also stands
// for a script's *record* with those fields: a dataclass, a NamedTuple, or a TypedDict, which is a
// dict.
namespace wick {

bool isStruct(const Type& type);
bool holdsStructs(const Type& type);

enum class Towards : bool { Script, Host };

// `host`, with each struct in it replaced by the record in the same place of `script`, where the
// one converts to the other. If a record's fields don't agree, `why_not` is given the reason.
TypePtr withRecordsOf(const TypePtr& host, const TypePtr& script, Towards direction,
                      std::string* why_not = nullptr);

// The struct as a record of the type `wanted`; nothing if it has no such form.
std::optional<IValue> recordFor(const IValue& value, const Type& wanted);

// It goes by the contents, since a container in a dict may have no type of its own.
bool canBeTakenAs(const IValue& value, const TypePtr& type);

// A record, or a tuple, as the struct `type`. Nothing, and the reason, if a field is missing or has
// another type.
std::optional<IValue> structFor(const IValue& record, const TypePtr& type, std::string& why_not);

}  // namespace wick
