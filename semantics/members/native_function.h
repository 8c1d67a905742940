#pragma once

#include <cstddef>
#include <string_view>

#include "absl/types/span.h"
#include "wick/ir/op.h"
#include "wick/resolver/documentation.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

// The operations of ir/natives.def that a script can name.
namespace wick {

struct NativeRow {
  std::string_view full_name;  // "str.upper"
  std::string_view owner;      // "str"; empty for a builtin function
  std::string_view name;       // "upper"
  Op op = Op::Unreachable;
};

// The overloads of one name, in the order in which they are tried.
class NativeFunction {
 public:
  // Empty if there is none of this name.
  NativeFunction(std::string_view owner, std::string_view name);

  explicit operator bool() const { return !rows_.empty(); }
  std::string_view fullName() const { return rows_.front().full_name; }
  // Whether its first parameter is `self`.
  bool isMethod() const;

  // `self` is the receiver of a method, or null. Any iterable may stand for a list that is only
  // read.
  Operand call(Emitter& emitter, Value* self, const Call& call) const;
  TypePtr parameterType(const TypePtr& self, size_t position, std::string_view keyword) const;
  bool acceptsRest() const;
  // As a Callable, without `self` if that is given; null unless it has exactly one such type.
  TypePtr valueType(const TypePtr& self) const;
  void document(Documentation& out) const;

 private:
  absl::Span<const NativeRow> rows_;
};

// Sorted by name.
absl::Span<const NativeRow> nativeRowsOf(std::string_view owner);

}  // namespace wick
