#pragma once

#include <functional>
#include <list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/types/array_ref.h"
#include "wick/types/schema/function_schema.h"

namespace wick {

// Operator signatures by qualified name: PyTorch's, and over them those that a host adds. PyTorch's
// are parsed when first asked for, and then live as long as the process. Any number of threads may
// call the const methods, so long as none is adding.
class OperatorRegistry {
 public:
  // Starts with PyTorch's operators, at no cost.
  OperatorRegistry() = default;
  OperatorRegistry(OperatorRegistry&&) noexcept = default;
  OperatorRegistry& operator=(OperatorRegistry&&) noexcept = default;

  // The registry to which nothing was added.
  static const OperatorRegistry& builtin();

  // The overloads of a name such as `aten::add`, in the order in which to try them: PyTorch's, then
  // the host's. Empty for an unknown name. The view lasts until that name is next added to, and the
  // schemas as long as the registry.
  ArrayRef<const FunctionSchema*> overloads(std::string_view name) const;
  // Null if there is no such overload. The default overload's name is empty.
  const FunctionSchema* find(std::string_view name, std::string_view overload_name) const;

  // The qualified names that start with `prefix`, sorted. This parses nothing.
  std::vector<std::string_view> names(std::string_view prefix = {}) const;
  // Whether any name starts with `name_space::`.
  bool hasNamespace(std::string_view name_space) const;

  // Adds an operator, whose name must have a namespace. Adding a signature again gives the first
  // one; a different signature under the same name and overload name is an error.
  absl::StatusOr<const FunctionSchema*> add(std::string_view signature);
  absl::StatusOr<const FunctionSchema*> add(FunctionSchema schema);
  // Adds a signature from each line that is neither blank nor a `#` comment. It stops at the first
  // error, which starts with the line's number.
  absl::Status addAll(std::string_view text);

 private:
  std::list<FunctionSchema> added_;
  // For each name that was added to, all of its overloads.
  std::map<std::string, std::vector<const FunctionSchema*>, std::less<>> overloads_;
};

}  // namespace wick
