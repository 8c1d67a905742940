#pragma once

#include <string_view>

#include "wick/resolver/sugared_value.h"

namespace wick::archive {

// The operator `aten::name` as an archive of this version means it. `aten` is today's
// `torch.ops.aten`, which must outlive the result. Null if the meaning has not changed since.
SugaredValuePtr findUpgrader(std::string_view name, int version, SugaredValue& aten);

}  // namespace wick::archive
