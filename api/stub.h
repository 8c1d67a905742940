#pragma once

#include <map>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "wick/api/declarations.h"
#include "wick/api/script.h"
#include "wick/types/schema/operator_registry.h"

// A `.pyi` stub describes a host to editors, and to `wick check`. A namespace is written as a class
// that derives from `ModuleType`, and a variable as a name with no value.
namespace wick {

// The name under which type checkers look for extra builtins.
inline constexpr std::string_view kStubFileName = "__builtins__.pyi";
// It holds a class for each `ns` of `torch.ops.ns.name`. Python's notation can't say what an
// operator mutates, so each result is `Annotated` with the signature in PyTorch's.
inline constexpr std::string_view kStubOperatorsClass = "_TorchOps";

std::string writeStub(const Declarations& declarations);
// The same and, for each namespace, a module that takes its members from there; by relative path.
std::map<std::string, std::string> writeStubFiles(const Declarations& declarations);

// Adds what the stub declares. The message of an error is a report of all the stub's mistakes.
absl::Status readStub(const Script& stub, Declarations& declarations, OperatorRegistry& operators);

// The value as Python source, or `...` if it is more than a stub should hold.
std::string stubLiteral(const IValue& value);

}  // namespace wick
