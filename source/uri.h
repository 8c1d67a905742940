#pragma once

#include <string>
#include <string_view>

namespace wick {

// A `file:` URI for an absolute path, and a relative reference for any other.
std::string uriOfPath(std::string_view path);

}  // namespace wick
