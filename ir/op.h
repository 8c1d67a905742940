#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wick {

class FunctionSchema;

// What a node does. ops.def and natives.def give each one's contract.
enum class Op : uint16_t {
#define WICK_FORM(id, name, effects) id,
#define WICK_PRIMITIVE(id, signature, effects) id,
#define WICK_NATIVE_OP(id, python_name, signature, effects) id,
#include "wick/ir/ops.def"
// The library follows the language.
#include "wick/ir/natives.def"
#undef WICK_FORM
#undef WICK_PRIMITIVE
#undef WICK_NATIVE_OP
};

// What an optimiser must assume of an operation. Each level includes those before it.
enum class Effects : uint8_t {
  None,      // the result depends on the inputs alone
  Reads,     // reads mutable state or allocates; can be dropped if its result is unused
  MayRaise,  // changes nothing, and calls no script code
  Anything,
};

size_t opCount();

// Such as "aten::add", without an overload name.
std::string_view opName(Op op);

Effects effectsOf(Op op);

// Null for a form. Parsed on first use, and never freed. Thread-safe.
const FunctionSchema* signatureOf(Op op);

enum class Control : uint8_t { None, Region, Terminator };

constexpr Control controlOf(Op op) {
  switch (op) {
#define WICK_CONTROL(id, name, control) \
  case Op::id:                          \
    return Control::control;
#define WICK_FORM(...)
#define WICK_PRIMITIVE(...)
#include "wick/ir/ops.def"
#undef WICK_FORM
#undef WICK_PRIMITIVE
    default:
      return Control::None;
  }
}

inline bool isRegion(Op op) { return controlOf(op) == Control::Region; }
inline bool isTerminator(Op op) { return controlOf(op) == Control::Terminator; }

}  // namespace wick
