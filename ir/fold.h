#pragma once

#include <cstdint>
#include <optional>

#include "wick/ir/graph.h"

// The constant folder, which the checker and the optimiser share.
namespace wick {

// What `op` gives for constant inputs. Nothing if it would raise, or is left to the run. A bool is
// 0 or 1, and an operation of one input ignores `b`.
std::optional<Payload> foldIntegers(Op op, int64_t a, int64_t b = 0);
std::optional<Payload> foldFloats(Op op, double a, double b = 0);

// The payload of the Constant that `node` gives if its first input is `a` and its last is `b`.
// Nothing if that depends on the run, or if the node would raise.
std::optional<Payload> fold(const Node& node, const Value& a, const Value& b);

}  // namespace wick
