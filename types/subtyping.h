#pragma once

#include "wick/types/type.h"

namespace wick {

// `isSubtypeOf` without the rules that read a class's attributes or methods. Its answer doesn't
// change while classes are being filled in, so canonical forms can rest on it.
bool isNominalSubtype(const Type& sub, const Type& super);

}  // namespace wick
