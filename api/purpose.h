#pragma once

#include <cstdint>

namespace wick::internal {

// What a schema that a host declares is for. A constructor's name is its class's.
enum class Purpose : uint8_t { Function, Variable, Constructor, Method, Getter, Setter };

}  // namespace wick::internal
