#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "absl/types/span.h"
#include "wick/ir/graph.h"
#include "wick/source/source_range.h"

namespace wick {

class SugaredValue;
using SugaredValuePtr = std::shared_ptr<SugaredValue>;

// What an expression gives: an IR value, or else a SugaredValue. The first is by far the commoner,
// and costs no allocation.
struct Operand {
  Operand() = default;
  Operand(Value* value, SourceRange range = {}) : value(value), range(range) {}
  template <typename T>
  Operand(std::shared_ptr<T> sugar, SourceRange range = {})
      : sugar(std::move(sugar)), range(range) {}

  Value* value = nullptr;
  SugaredValuePtr sugar;
  SourceRange range;  // invalid if no expression stands for it
  // A container that nothing else refers to, such as a display. A copy with wider elements can
  // stand in for it.
  bool fresh = false;
};

struct Keyword {
  std::string_view name;
  SourceRange name_range;
  Operand operand;
};

// The arguments of a call, already evaluated.
struct Call {
  absl::Span<const Operand> positional;
  absl::Span<const Keyword> keywords;
  // What the context wants of the result, or null. A hint: the caller converts or complains.
  TypePtr expected;
  // A list of further positional arguments, from `*xs`. Only for a callee that acceptsRest().
  Value* rest = nullptr;
  // The name that is called, for diagnostics; invalid if the call is implied.
  SourceRange name_range;
  // A new `Dict[str, Any]` of further keywords, from `**d`. Only for a callee that acceptsRest(),
  // which must refuse it unless it binds it.
  Value* keyword_rest = nullptr;

  bool isSpread() const { return rest != nullptr || keyword_rest != nullptr; }
};

// Whether a value of this type stands for a mistake that has been reported, for no value at all, or
// for one whose type a later pass will know. Any use of one succeeds, in silence, and gives
// another.
inline bool isPoison(const TypePtr& type) {
  const TypeKind kind = type->kind();
  return kind == TypeKind::ErrorType || kind == TypeKind::NeverType ||
         kind == TypeKind::UnknownType;
}
inline bool isPoison(const Operand& operand) {
  return operand.value != nullptr && isPoison(operand.value->type());
}

// The member of `expected` (itself, unless it is a union) that has this kind, if just one has.
// Null if `expected` is.
TypePtr expectedOfKind(const TypePtr& expected, TypeKind kind);

}  // namespace wick
