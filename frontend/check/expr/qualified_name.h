#pragma once

#include <string>

#include "wick/frontend/check/scope.h"

namespace wick::check {

class ScriptClass;

// The `__qualname__` of a lambda or a generator expression that stands in `scope`, and in the body
// of `class_scope` if that is not null. Empty in code that the checker writes, which stands
// nowhere.
std::string qualifiedNameIn(const Scope* scope, const ScriptClass* class_scope, std::string name);

}  // namespace wick::check
