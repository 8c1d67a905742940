#pragma once

#include <string_view>
#include <vector>

#include "wick/types/type.h"

namespace wick {

class ClassType;

// The members that values have in CPython without a script's writing them. Wick implements only
// some, but `hasattr` must tell of all.

bool everyObjectHas(std::string_view name);
// The builtin classes that have this member, each under the loosest type of its instances.
std::vector<TypePtr> builtinsThatHave(std::string_view name);
// Whether the objects of a script's class get it from being of that kind of class.
bool isImpliedMember(const ClassType& type, std::string_view name);

}  // namespace wick
