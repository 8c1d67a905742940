#include "wick/torch/packages.h"

#include <limits>
#include <memory>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/torch/arrays.h"
#include "wick/torch/operator_function.h"
#include "wick/types/types.h"

namespace wick {
namespace torch {
namespace {

class Array final : public SugaredValue {
 public:
  explicit Array(Value* tensor) : tensor_(tensor) {}

  std::string kind() const override { return "a NumPy array"; }
  Value* tensor() const { return tensor_; }
  std::vector<Value**> heldValues() override { return {&tensor_}; }

  Value* asValue(Emitter& emitter, const TypePtr&) override {
    emitter.error(Code::Unsupported, "Wick doesn't support NumPy arrays as values")
        .help("pass it straight to `torch.from_numpy` or `numpy.save`, or use `.tolist()`");
    return emitter.poison();
  }
  Operand attr(Emitter& emitter, std::string_view) override { return asValue(emitter, nullptr); }

 private:
  Value* tensor_;
};

// An operator whose tensors are arrays to the script.
class ArrayFunction final : public SugaredValue {
 public:
  explicit ArrayFunction(SugaredValuePtr function) : function_(std::move(function)) {}

  std::string kind() const override { return function_->kind(); }

  Operand call(Emitter& emitter, const Call& written) override {
    std::vector<Operand> positional;
    for (const Operand& operand : written.positional) positional.push_back(withoutArray(operand));
    Call call = written;
    call.positional = positional;
    Operand result = function_->call(emitter, call);
    return result.value->type()->is<TensorType>() ? asArray(result.value) : result;
  }

 private:
  SugaredValuePtr function_;
};

constexpr std::pair<std::string_view, double> kPackageConstants[] = {
    {"numpy.e", std::numbers::e},
    {"numpy.euler_gamma", std::numbers::egamma},
    {"numpy.inf", std::numeric_limits<double>::infinity()},
    {"numpy.nan", std::numeric_limits<double>::quiet_NaN()},
    {"numpy.pi", std::numbers::pi},
};

constexpr std::pair<std::string_view, std::string_view> kPackageFunctions[] = {
    {"numpy.load", "wick::load_npy"},
    {"numpy.save", "wick::save_npy"},
    {"safetensors.torch.load_file", "wick::load_safetensors"},
    {"safetensors.torch.save_file", "wick::save_safetensors"},
};

class Package final : public SugaredValue {
 public:
  explicit Package(std::string_view name) : name_(name) {}

  std::string kind() const override { return absl::StrCat("module `", name_, "`"); }
  Role role() const override { return Role::Module; }

  SugaredValuePtr member(std::string_view name) override {
    const std::string dotted_name = absl::StrCat(name_, ".", name);
    if (dotted_name == "numpy.newaxis") return std::make_shared<ConstantValue>(IValue());
    for (const auto& [known, value] : kPackageConstants) {
      if (known == dotted_name) return std::make_shared<ConstantValue>(value);
    }
    for (const auto& [known, implementation] : kPackageFunctions) {
      if (known != dotted_name) continue;
      SugaredValuePtr function =
          makeOperatorFunction(OperatorRegistry::builtin(), dotted_name, implementation);
      return name_ == "numpy" ? std::make_shared<ArrayFunction>(std::move(function)) : function;
    }
    return findTensorPackage(dotted_name);
  }

  Operand attr(Emitter& emitter, std::string_view name) override {
    if (SugaredValuePtr value = member(name)) return value;
    emitter.error(Code::Unsupported, absl::StrCat("Wick doesn't support `", name_, ".", name, "`"))
        .note(
            "of this package it has only constants, and the functions that read and write tensors");
    return emitter.poison();
  }

 private:
  std::string name_;
};

}  // namespace

SugaredValuePtr asArray(Value* tensor) { return std::make_shared<Array>(tensor); }

Operand withoutArray(const Operand& operand) {
  const auto* array = dynamic_cast<const Array*>(operand.sugar.get());
  return array != nullptr ? Operand(array->tensor(), operand.range) : operand;
}

Operand emitFromNumPy(Emitter& emitter, const Call& call) {
  if (call.positional.size() == 1 && call.keywords.empty()) {
    Operand tensor = withoutArray(call.positional[0]);
    if (isPoison(tensor) || (call.positional[0].sugar && tensor.value != nullptr)) return tensor;
  }
  emitter.error(Code::InvalidArgument, "`torch.from_numpy` takes what `numpy.load` gives");
  return emitter.poison();
}

}  // namespace torch

SugaredValuePtr findTensorPackage(std::string_view name) {
  const bool is_known = name == "numpy" || name == "safetensors" || name == "safetensors.torch";
  return is_known ? std::make_shared<torch::Package>(name) : nullptr;
}

}  // namespace wick
