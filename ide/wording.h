// How an entity is shown.
#pragma once

#include <string>
#include <vector>

#include "wick/ide/answers.h"
#include "wick/ide/checked_script.h"
#include "wick/ide/entity.h"

namespace wick::ide {

// As an annotation. Empty if the type is null, or a mistake has left a part of it unknown.
std::string spell(const TypePtr& type);
// The ways to call it, in the order in which they are tried.
std::vector<CallSignature> signaturesOf(CheckedScript& script, const Entity& entity);
// The docstring and the place in a stub that the host has given it. Both may be empty.
const Remark& remarkOn(const CheckedScript& script, const Entity& entity);
// Its docstring, without the indentation; empty if it has none.
std::string docstringOf(CheckedScript& script, const Entity& entity);
// A line for each overload, for a hover.
std::string declarationOf(CheckedScript& script, const Entity& entity);
// Its type or its first signature, for a list.
std::string detailOf(CheckedScript& script, const Entity& entity);

}  // namespace wick::ide
