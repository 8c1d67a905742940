#include "wick/torch/archive/dialect.h"

#include <algorithm>
#include <complex>
#include <limits>
#include <memory>
#include <new>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/resolver/emitter.h"
#include "wick/stdlib/builtin_resolver.h"
#include "wick/torch/archive/upgraders.h"
#include "wick/torch/embedded_library.h"
#include "wick/torch/saved_code.h"
#include "wick/torch/torch_resolver.h"
#include "wick/types/types.h"

namespace wick::archive {
namespace {

struct NamedIntrinsic {
  std::string_view name;
  Intrinsic intrinsic;
};

constexpr NamedIntrinsic kIntrinsics[] = {
    {"Await", Intrinsic::Await},           {"Enum", Intrinsic::Enum},
    {"Final", Intrinsic::Final},           {"Interface", Intrinsic::Protocol},
    {"Module", Intrinsic::Module},         {"ModuleInterface", Intrinsic::Protocol},
    {"NamedTuple", Intrinsic::NamedTuple}, {"RRef", Intrinsic::RRef},
    {"annotate", Intrinsic::Annotate},     {"isinstance", Intrinsic::JitIsInstance},
    {"unchecked_cast", Intrinsic::Cast},   {"uninitialized", Intrinsic::Uninitialized},
};

std::optional<IValue> findNonFinite(std::string_view name) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
  if (name == "inf") return IValue(kInfinity);
  if (name == "nan") return IValue(kNan);
  if (name == "infj") return IValue(std::complex<double>(0, kInfinity));
  if (name == "nanj") return IValue(std::complex<double>(0, kNan));
  return std::nullopt;
}

// A function that is reported wherever it is called.
class RefusedFunction final : public SugaredValue {
 public:
  RefusedFunction(Code code, std::string message, std::string help)
      : code_(code), message_(std::move(message)), help_(std::move(help)) {}

  std::string kind() const override { return "an operator"; }

  Operand call(Emitter& emitter, const Call& call) override {
    emitter.error(code_, call.name_range, message_).help(help_);
    return emitter.poison();
  }

 private:
  Code code_;
  std::string message_;
  std::string help_;
};

}  // namespace

Dialect::Dialect(Checker& checker, const OperatorRegistry& registry, int version,
                 NamespaceValue::Lookup constants)
    : checker_(checker),
      registry_(registry),
      aten_(std::make_shared<NamespaceValue>("torch",
                                             [this](std::string_view name) {
                                               return torch::makeSavedOperator(registry_, "aten",
                                                                               name, library());
                                             })),
      torch_resolver_(makeTorchResolver(registry)),
      constants_(std::make_shared<NamespaceValue>("CONSTANTS", std::move(constants))),
      version_(version) {}

SugaredValuePtr Dialect::resolveValue(std::string_view name, GraphFunction& function,
                                      SourceRange range) {
  if (torch_ == nullptr) torch_ = torch_resolver_->resolveValue("torch", function, range);
  if (name == "torch") return makeOperators("torch", "aten");
  if (name == "ops") {
    return std::make_shared<NamespaceValue>("ops", [this](std::string_view name_space) {
      return makeOperators(absl::StrCat("ops.", name_space), name_space);
    });
  }
  if (name == "str" || name == "int" || name == "print") {
    return torch::makeSavedBuiltin(name, builtinResolver()->resolveValue(name, function, range),
                                   library());
  }
  if (name == "sorted") return findOperator("aten", name);
  if (name == "CONSTANTS") return constants_;
  if (name == "fork") return torch_->member("fork");
  if (name == "awaitable") {
    return std::make_shared<RefusedFunction>(Code::Unsupported,
                                             "`torch.jit._awaitable` is not supported",
                                             "use `torch.jit.fork`, and save the model again");
  }
  if (const NamedIntrinsic* row = std::ranges::find(kIntrinsics, name, &NamedIntrinsic::name);
      row != std::end(kIntrinsics)) {
    return std::make_shared<IntrinsicValue>(std::string(name), row->intrinsic);
  }
  std::optional<IValue> constant = findNonFinite(name);
  return constant ? std::make_shared<ConstantValue>(*std::move(constant)) : nullptr;
}

TypePtr Dialect::resolveType(std::string_view name, SourceRange range) {
  if (name == "NoneType") return NoneType::get();
  if (name == "number") return NumberType::get();
  if (name == "Stream") return StreamObjType::get();
  if (name == "Capsule") return CapsuleType::get();
  if (name == "QScheme") return IntType::get();
  return nullptr;
}

const SugaredValuePtr& Dialect::library() {
  if (library_ == nullptr) library_ = addEmbeddedLibrary(checker_, torch::kSavedCodeLibrary);
  // There is no room for it only if the archive's own code has taken all that there is.
  if (library_ == nullptr) throw std::bad_alloc();
  return library_;
}

SugaredValuePtr Dialect::makeOperators(std::string name, std::string_view name_space) {
  return std::make_shared<NamespaceValue>(
      std::move(name), [this, name_space = std::string(name_space)](std::string_view member) {
        // `aten::grad` and `aten::backward` are written as members of `torch.autograd`.
        if (name_space == "aten" && member == "autograd") {
          return makeOperators("torch.autograd", name_space);
        }
        return findOperator(name_space, member);
      });
}

SugaredValuePtr Dialect::findOperator(std::string_view name_space, std::string_view name) {
  SugaredValuePtr function = name_space == "aten" ? findUpgrader(name, version_, *aten_) : nullptr;
  if (function == nullptr)
    function = torch::makeSavedOperator(registry_, name_space, name, library());

  const std::string qualified_name = absl::StrCat(name_space, "::", name);
  if (name_space != "wick") operators_.emplace(qualified_name, function != nullptr);
  if (function != nullptr) return function;
  return std::make_shared<RefusedFunction>(
      Code::MissingOperator, absl::StrCat("the operator `", qualified_name, "` is unknown"),
      "put its signature in a file, and pass that with `--ops`");
}

}  // namespace wick::archive
