#include "wick/torch/operator_function.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/resolver/documentation.h"
#include "wick/semantics/calls/overloads.h"
#include "wick/semantics/operators.h"
#include "wick/torch/lowering.h"
#include "wick/torch/operators.h"
#include "wick/torch/saved_lowering.h"
#include "wick/torch/tensor_operators.h"

namespace wick::torch {
namespace {

std::string_view overloadNameOf(const FunctionSchema& schema) {
  return schema.overload_name().empty() ? "default" : std::string_view(schema.overload_name());
}

class OperatorFunction final : public SugaredValue {
 public:
  OperatorFunction(const OperatorRegistry& registry, std::string name,
                   std::vector<const FunctionSchema*> overloads, SugaredValuePtr saved_library)
      : registry_(registry),
        name_(std::move(name)),
        overloads_(std::move(overloads)),
        saved_library_(std::move(saved_library)),
        accepts_rest_(anyOverloadGathers(overloads_, Conventions::Torch)) {}

  std::string kind() const override { return absl::StrCat("function `", name_, "`"); }
  Role role() const override { return Role::Function; }
  bool acceptsRest() const override { return accepts_rest_; }
  void document(Documentation& out) override { out.overloads = overloads_; }

  TypePtr parameterType(size_t position, std::string_view keyword) override {
    // A signature's `...` takes anything, as in `einsum(a, [0, 1])`.
    const auto takes_anything = [&](const FunctionSchema* schema) {
      return schema->is_vararg() && position >= schema->arguments().size();
    };
    if (keyword.empty() && std::ranges::any_of(overloads_, takes_anything)) return nullptr;
    return commonParameterType(overloads_, nullptr, position, keyword);
  }

  Operand call(Emitter& emitter, const Call& call) override {
    if (call.positional.size() == 2 && call.keywords.empty() && overloads_.size() > 1) {
      // TorchScript has this one built in, with no signature.
      const Value* first = call.positional[0].value;
      if (operatorName() == "aten::__contains__" && first != nullptr &&
          first->type()->is<StringType>()) {
        return emitContains(emitter, call.positional[1], call.positional[0]);
      }
      if (Value* value = emitMixedArithmetic(emitter, operatorName(), call.positional[0],
                                             call.positional[1])) {
        return value;
      }
    }
    const auto requires_grad = std::ranges::find(call.keywords, "requires_grad", &Keyword::name);
    if (requires_grad != call.keywords.end() && isFactory()) {
      return callFactory(emitter, call, *requires_grad);
    }
    std::optional<Match> match =
        matchOverloads(emitter, name_, overloads_, nullptr, call, Conventions::Torch);
    if (!match) return emitter.poison();
    Value* lowered = saved_library_ ? lowerAsSaved(emitter, *match, *saved_library_)
                                    : lowerWithoutTensors(emitter, *match);
    if (lowered != nullptr) return lowered;
    return emitter.emit(Op::Operator, match->inputs, std::move(match->result),
                        {.schema = match->schema});
  }

  SugaredValuePtr member(std::string_view name) override {
    for (const FunctionSchema* schema : registry_.overloads(operatorName())) {
      if (overloadNameOf(*schema) != name) continue;
      return std::make_shared<OperatorFunction>(registry_, absl::StrCat(name_, ".", name),
                                                std::vector{schema}, saved_library_);
    }
    return nullptr;
  }

  std::vector<std::string> memberNames() override {
    std::vector<std::string> names;
    names.reserve(overloads_.size());
    for (const FunctionSchema* schema : overloads_) names.emplace_back(overloadNameOf(*schema));
    return names;
  }

 private:
  const std::string& operatorName() const { return overloads_[0]->name(); }

  bool isFactory() const {
    return std::ranges::any_of(overloads_, [](const FunctionSchema* schema) {
      return schema->argumentIndexWithName("pin_memory").has_value();
    });
  }

  // In Python a factory also takes `requires_grad=`, which its signature lacks.
  Operand callFactory(Emitter& emitter, Call call, const Keyword& requires_grad) {
    std::vector<Keyword> others;
    for (const Keyword& keyword : call.keywords) {
      if (&keyword != &requires_grad) others.push_back(keyword);
    }
    call.keywords = others;
    Value* tensor = emitOperator(emitter, name_, overloads_, nullptr, call, Conventions::Torch);
    return callOperator(emitter, "aten::requires_grad_", {tensor, requires_grad.operand});
  }

  const OperatorRegistry& registry_;
  std::string name_;
  std::vector<const FunctionSchema*> overloads_;  // never empty
  SugaredValuePtr saved_library_;
  bool accepts_rest_;
};

}  // namespace

SugaredValuePtr makeOperatorFunction(const OperatorRegistry& registry, std::string name,
                                     std::string_view qualified_name,
                                     SugaredValuePtr saved_library) {
  std::vector<const FunctionSchema*> overloads = callableOverloads(registry, qualified_name);
  if (overloads.empty()) return nullptr;
  return std::make_shared<OperatorFunction>(registry, std::move(name), std::move(overloads),
                                            std::move(saved_library));
}

}  // namespace wick::torch
