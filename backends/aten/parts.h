#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "wick/archive/tensor_loader.h"
#include "wick/runtime/linker.h"
#include "wick/types/ivalue.h"
#include "wick/types/schema/function_schema.h"

// What the backend is put together from. Nothing here throws, unless it says so.
namespace wick::aten {

class OperatorInputs;
struct BackendOptions;

// An operator that only TorchScript's own registry had, or that is too small to be worth a boxed
// call. It reports failure as ATen does, by throwing.
struct ScriptOperator {
  using Run = IValue (*)(const OperatorInputs& arguments);

  // Such as `aten::size.int`, or `aten::tensor.*` for all the overloads.
  std::string_view name;
  Run run;
};
using ScriptOperators = std::span<const ScriptOperator>;

// Each table is in the file of its name.
ScriptOperators arithmeticOperators();
ScriptOperators autogradOperators();
ScriptOperators dataOperators();
ScriptOperators fileOperators();
ScriptOperators tensorOperators();

// backend.cc
std::shared_ptr<const runtime::Linker> makeLinker(const BackendOptions& options);
// The name, then the overload's name if there is one.
std::string fullName(const FunctionSchema& schema);

// values.cc
runtime::Operator linkScriptOperator(ScriptOperator::Run run);

// dispatcher.cc
absl::StatusOr<runtime::Operator> linkToDispatcher(const FunctionSchema& schema);
// Of the operators in namespaces that PyTorch itself doesn't have, one a line.
std::string customSignatures();

// data_operators.cc
std::string describeTensor(const IValue& tensor);

// tensor_loader.cc
std::shared_ptr<const TensorLoader> makeTensorLoader();

}  // namespace wick::aten
