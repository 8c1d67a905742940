#include "wick/torch/helpers.h"

#include <memory>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/calls/overloads.h"
#include "wick/semantics/operators.h"
#include "wick/semantics/text.h"
#include "wick/torch/arrays.h"
#include "wick/torch/futures.h"
#include "wick/torch/modes.h"
#include "wick/torch/tensor_data.h"
#include "wick/types/schema/schema_parser.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

using Inputs = Builder::Inputs;

Operand emitAssert(Emitter& emitter, Inputs inputs) {
  emitter.ifElse(
      emitTruth(emitter, inputs[0]), [] {},
      [&] { emitter.raise("AssertionError", emitStr(emitter, inputs[1])); });
  return emitter.none();
}

// The message is a function that gives one, or in TorchScript a str.
Operand emitCheck(Emitter& emitter, const Call& call) {
  std::vector<Operand> given(call.positional.begin(), call.positional.end());
  if (call.keywords.size() == 1 && call.keywords[0].name == "message")
    given.push_back(call.keywords[0].operand);
  if (given.empty() || given.size() > 2 ||
      given.size() != call.positional.size() + call.keywords.size()) {
    emitter.error(Code::ArgumentMismatch,
                  "`torch._check` takes a condition, and perhaps a message");
    return emitter.poison();
  }
  emitter.ifElse(
      emitTruth(emitter, given[0]), [] {},
      [&] {
        Operand message = given.size() == 2
                              ? given[1]
                              : emitter.string("Expected cond to be True, but got False.");
        if (message.sugar || message.value->type()->is<FunctionType>())
          message = emitCall(emitter, message, {});
        emitter.raise("RuntimeError", emitStr(emitter, message));
      });
  return emitter.none();
}

// Wick compiles every function anyway.
Operand emitScript(Emitter& emitter, const Call& call) {
  if (call.positional.size() == 1 && call.keywords.empty()) {
    const Operand& scripted = call.positional[0];
    if (scripted.sugar || isPoison(scripted) || scripted.value->type()->isTop() ||
        scripted.value->type()->is<FunctionType>() || scripted.value->type()->is_module()) {
      return scripted;
    }
  }
  emitter.error(Code::Unsupported,
                "Wick supports `torch.jit.script` only of a function or a class");
  return emitter.poison();
}

Operand emitIsTensor(Emitter& emitter, Inputs inputs) {
  const TypePtr& type = inputs[0]->type();
  if (type->is<TensorType>()) return emitter.boolean(true);
  if (!TensorType::get()->isSubtypeOf(type)) return emitter.boolean(false);
  return emitter.emit(Op::IsInstance, inputs, BoolType::get(),
                      emitter.graph().keep(TensorType::get()));
}

Operand autocastOn(Emitter& emitter, std::string_view device_type, Inputs inputs) {
  return makeAutocast(emitter.string(device_type), inputs[1], inputs[0], inputs[2]);
}

// One whose parameters a signature can describe.
struct TypedHelper {
  std::string_view name;
  std::string_view parameters;
  Operand (*emit)(Emitter& emitter, Inputs inputs);
  Intrinsic intrinsic = Intrinsic::None;
};

constexpr TypedHelper kTypedHelpers[] = {
    {"torch._assert", "Any condition, Any message=\"\"", emitAssert},
    {"torch.autocast",
     "str device_type, ScalarType? dtype=None, bool enabled=True, bool? cache_enabled=None",
     [](Emitter&, Inputs inputs) -> Operand {
       return makeAutocast(inputs[0], inputs[1], inputs[2], inputs[3]);
     }},
    // The dtypes are `bfloat16` and `float16`.
    {"torch.cpu.amp.autocast", "bool enabled=True, ScalarType dtype=15, bool cache_enabled=True",
     [](Emitter& emitter, Inputs inputs) { return autocastOn(emitter, "cpu", inputs); }},
    {"torch.cuda.amp.autocast", "bool enabled=True, ScalarType dtype=5, bool cache_enabled=True",
     [](Emitter& emitter, Inputs inputs) { return autocastOn(emitter, "cuda", inputs); }},
    {"torch.enable_grad", "",
     [](Emitter& emitter, Inputs) -> Operand { return makeGradMode(emitter.boolean(true)); },
     Intrinsic::Manager},
    {"torch.fx.wrap", "str name",
     [](Emitter& emitter, Inputs) -> Operand { return emitter.none(); }, Intrinsic::NoEffect},
    {"torch.inference_mode", "bool mode=True",
     [](Emitter&, Inputs inputs) -> Operand { return makeInferenceMode(inputs[0]); },
     Intrinsic::Manager},
    {"torch.is_tensor", "Any obj", emitIsTensor},
    {"torch.jit.is_scripting", "",
     [](Emitter& emitter, Inputs) -> Operand { return emitter.boolean(true); }},
    {"torch.jit.is_tracing", "",
     [](Emitter& emitter, Inputs) -> Operand { return emitter.boolean(false); }},
    {"torch.jit.wait", "Future(t) future",
     [](Emitter& emitter, Inputs inputs) -> Operand { return emitWait(emitter, inputs[0]); }},
    {"torch.no_grad", "",
     [](Emitter& emitter, Inputs) -> Operand { return makeGradMode(emitter.boolean(false)); },
     Intrinsic::Manager},
    {"torch.set_grad_enabled", "bool mode",
     [](Emitter& emitter, Inputs inputs) -> Operand { return enterGradMode(emitter, inputs[0]); },
     Intrinsic::Manager},
};

// One that reads the call itself.
struct FreeHelper {
  std::string_view name;
  Operand (*emit)(Emitter& emitter, const Call& call);
  Intrinsic intrinsic = Intrinsic::None;
};

constexpr FreeHelper kFreeHelpers[] = {
    {"torch._check", emitCheck},
    {"torch.as_tensor", emitAsTensor},
    {"torch.from_numpy", emitFromNumPy},
    {"torch.jit.fork", emitFork},
    {"torch.jit.script", emitScript, Intrinsic::Script},
    {"torch.tensor", emitTensor},
};

class TypedHelperValue final : public SugaredValue {
 public:
  explicit TypedHelperValue(const TypedHelper& helper)
      : helper_(helper), schema_(*parseSchema(absl::StrCat("f(", helper.parameters, ") -> ()"))) {}

  std::string kind() const override { return absl::StrCat("function `", helper_.name, "`"); }
  Role role() const override { return Role::Function; }
  Intrinsic intrinsic() const override { return helper_.intrinsic; }

  Operand call(Emitter& emitter, const Call& call) override {
    const std::optional<Match> match =
        matchOverloads(emitter, helper_.name, {&schema_}, nullptr, call, Conventions::Python);
    return match ? helper_.emit(emitter, match->inputs) : emitter.poison();
  }

 private:
  const TypedHelper& helper_;
  FunctionSchema schema_;
};

class FreeHelperValue final : public SugaredValue {
 public:
  explicit FreeHelperValue(const FreeHelper& helper) : helper_(helper) {}

  std::string kind() const override { return absl::StrCat("function `", helper_.name, "`"); }
  Role role() const override { return Role::Function; }
  Intrinsic intrinsic() const override { return helper_.intrinsic; }
  Operand call(Emitter& emitter, const Call& call) override { return helper_.emit(emitter, call); }

 private:
  const FreeHelper& helper_;
};

}  // namespace

SugaredValuePtr makeHelper(std::string_view dotted_name) {
  for (const TypedHelper& helper : kTypedHelpers) {
    if (helper.name == dotted_name) return std::make_shared<TypedHelperValue>(helper);
  }
  for (const FreeHelper& helper : kFreeHelpers) {
    if (helper.name == dotted_name) return std::make_shared<FreeHelperValue>(helper);
  }
  return nullptr;
}

std::vector<std::string_view> helperNames() {
  std::vector<std::string_view> names;
  for (const TypedHelper& helper : kTypedHelpers) names.push_back(helper.name);
  for (const FreeHelper& helper : kFreeHelpers) names.push_back(helper.name);
  return names;
}

}  // namespace wick::torch
