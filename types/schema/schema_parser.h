#pragma once

#include <functional>
#include <string_view>

#include "absl/status/statusor.h"
#include "wick/types/ivalue.h"
#include "wick/types/schema/function_schema.h"
#include "wick/types/type.h"

namespace wick {

// Gives the type that a name in a signature stands for, or null. It is asked about every name that
// is not built in, such as `Counter` or `__torch__.torch.classes.demo.Counter`.
using SchemaTypeLookup = std::function<TypePtr(std::string_view name)>;

// Reads a signature in PyTorch's notation, such as
//
//   aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
//
// and also Wick's `Set(t)`, `Tuple(t, ...)` and `Callable((a, b), r)`. Of the names that `lookup`
// doesn't know, one with dots is `foreignClass(name)`, and one that starts in lower case is a type
// variable. An error gives the column and the cause.
absl::StatusOr<FunctionSchema> parseSchema(std::string_view text,
                                           const SchemaTypeLookup& lookup = nullptr);

// Reads one type in that notation, such as `Dict(str, int[])?`.
absl::StatusOr<TypePtr> parseSchemaType(std::string_view text,
                                        const SchemaTypeLookup& lookup = nullptr);

// Reads a value as a signature spells a default: `None`, `True`, `-1`, `1e-5`, `"mean"`, `[0, 1]`.
absl::StatusOr<IValue> parseSchemaLiteral(std::string_view text);

}  // namespace wick
