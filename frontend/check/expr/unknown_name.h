#pragma once

#include <string_view>

#include "wick/source/diagnostic.h"

namespace wick::check {

// Adds help for a name that people bring from another language, or forget to import. False if
// `name` is none of those.
bool explainUnknownName(Diagnostic& diagnostic, SourceRange range, std::string_view name);

}  // namespace wick::check
