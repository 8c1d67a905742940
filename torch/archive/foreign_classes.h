#pragma once

#include <string_view>

#include "wick/resolver/sugared_value.h"

namespace wick::archive {

// Under this name are the classes that libraries define in C++, as `library.Class`.
inline constexpr std::string_view kForeignClasses = "__torch__.torch.classes";

// That module. Any name in it is a class, whose objects operators can take and give. An archive
// does not describe their methods, so they have only those that are also operators.
SugaredValuePtr makeForeignClasses();

}  // namespace wick::archive
