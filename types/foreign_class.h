#pragma once

#include <string_view>

#include "wick/types/type.h"

namespace wick {

// The opaque class that signatures and archives mean by `qualified_name`. Unlike other classes it
// is interned by that name, so all who hold one agree on it, and it is freed with the last of them.
TypePtr foreignClass(std::string_view qualified_name);

}  // namespace wick
