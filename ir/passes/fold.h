#pragma once

#include <optional>

#include "wick/ir/graph.h"

namespace wick {

// The payload of the Constant that `node` gives if its first input is `a` and its last is `b`.
// Nothing if that depends on the run, or if the node would raise.
std::optional<Payload> fold(const Node& node, const Value& a, const Value& b);

}  // namespace wick
