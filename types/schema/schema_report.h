#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "wick/types/array_ref.h"
#include "wick/types/schema/operator_registry.h"

namespace wick {

enum class SchemaReportFormat { Text, Json };

// What `wick schema` prints, with its last newline: what `query` mutates and aliases. `query` is a
// signature, or the name of an operator in `registry` (`aten::add`, `aten::add.Tensor` or `add`).
// Each of `bindings` is `NAME=LITERAL`, and applies to the overloads that have that argument.
//
// In JSON, a signature or one named overload gives an object, and an operator gives an array of
// them. An unknown operator is `NotFound`; a malformed signature or binding is `InvalidArgument`.
absl::StatusOr<std::string> schemaReport(const OperatorRegistry& registry, std::string_view query,
                                         ArrayRef<std::string> bindings, SchemaReportFormat format);

}  // namespace wick
