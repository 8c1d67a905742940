#pragma once

// Several bases. An object has the layout of one of them, the main base, and the rest are mixins.
// The class gives each attribute of a mixin a slot of its own. Code that has the object under a
// type for which a slot or a method would be wrong uses that member through its entry.

#include <optional>
#include <vector>

#include "wick/types/class_type.h"

namespace wick::check {

class Session;

// The bases and theirs, by Python's C3 rule. Nothing if they contradict one another.
std::optional<std::vector<const ClassType*>> searchOrderOf(
    Session& session, const std::vector<const ClassType*>& bases);

const ClassType* mainBaseOf(Session& session, const std::vector<const ClassType*>& bases);

}  // namespace wick::check
