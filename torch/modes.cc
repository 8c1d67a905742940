#include "wick/torch/modes.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/torch/operators.h"

namespace wick::torch {
namespace {

struct Switch {
  std::string_view kind;
  // Gives what `leave` needs to go back.
  std::function<Value*(Emitter&)> enter;
  std::function<void(Emitter&, Value* outer)> leave;
  Value* outer = nullptr;
  bool took_effect_early = false;
};

// Whether `last` ends the block of `node`, or a block that is still being emitted inside that.
bool leadsTo(const Node* node, const Node* last) {
  while (node->next() != nullptr) node = node->next();
  return node == last || std::ranges::any_of(node->blocks(), [&](const Block& inner) {
           return inner.last() != nullptr && leadsTo(inner.last(), last);
         });
}

// Whether what is emitted next may use `value`, which may be null.
bool isInScope(Emitter& emitter, const Value* value) {
  if (!emitter.reachable()) return true;
  return value != nullptr && leadsTo(value->node(), emitter.none()->node());
}

class SwitchMethod final : public SugaredValue {
 public:
  SwitchMethod(std::shared_ptr<Switch> state, bool is_enter)
      : state_(std::move(state)), is_enter_(is_enter) {}

  std::string kind() const override { return absl::StrCat("a method of ", state_->kind); }

  Operand call(Emitter& emitter, const Call& call) override {
    // Only `with` is sure to leave a mode on just the paths that have entered it. Its own calls
    // have no name in the source.
    if (call.name_range.valid() && !is_enter_ && !isInScope(emitter, state_->outer)) {
      emitter
          .error(Code::Unsupported,
                 "Wick supports this `__exit__` only after an `__enter__` that always runs")
          .help("use `with`");
      return emitter.poison();
    }
    if (is_enter_) {
      Value* outer = state_->enter(emitter);
      if (!state_->took_effect_early) state_->outer = outer;
    } else if (state_->outer != nullptr) {
      state_->leave(emitter, state_->outer);
    }
    return emitter.none();
  }

 private:
  std::shared_ptr<Switch> state_;
  bool is_enter_;
};

class Mode final : public SugaredValue {
 public:
  explicit Mode(Switch state) : state_(std::make_shared<Switch>(std::move(state))) {}

  std::string kind() const override { return std::string(state_->kind); }

  // As a plain call, `torch.set_grad_enabled(mode)` is an operator with no result.
  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    return state_->took_effect_early ? emitter.none() : SugaredValue::asValue(emitter, expected);
  }

  SugaredValuePtr member(std::string_view name) override {
    if (name != "__enter__" && name != "__exit__") return nullptr;
    return std::make_shared<SwitchMethod>(state_, name == "__enter__");
  }

 private:
  std::shared_ptr<Switch> state_;
};

Switch gradSwitch(Value* enabled) {
  const auto set = [](Emitter& emitter, Value* mode) {
    callOperator(emitter, "aten::set_grad_enabled", {mode});
  };
  const auto enter = [=](Emitter& emitter) {
    Value* outer = callOperator(emitter, "aten::is_grad_enabled", {});
    set(emitter, enabled);
    return outer;
  };
  return {"a gradient mode", enter, set};
}

}  // namespace

SugaredValuePtr makeGradMode(Value* enabled) { return std::make_shared<Mode>(gradSwitch(enabled)); }

SugaredValuePtr enterGradMode(Emitter& emitter, Value* enabled) {
  Switch state = gradSwitch(enabled);
  state.outer = state.enter(emitter);
  state.took_effect_early = true;
  return std::make_shared<Mode>(std::move(state));
}

SugaredValuePtr makeInferenceMode(Value* mode) {
  const auto enter = [=](Emitter& emitter) {
    return callOperator(emitter, "wick::enter_inference_mode", {mode});
  };
  const auto leave = [](Emitter& emitter, Value* outer) {
    callOperator(emitter, "wick::leave_inference_mode", {outer});
  };
  return std::make_shared<Mode>(Switch{"an inference mode", enter, leave});
}

SugaredValuePtr makeAutocast(Value* device_type, Value* dtype, Value* enabled,
                             Value* cache_enabled) {
  const auto enter = [=](Emitter& emitter) {
    return callOperator(emitter, "wick::enter_autocast",
                        {device_type, dtype, enabled, cache_enabled});
  };
  const auto leave = [=](Emitter& emitter, Value* outer) {
    callOperator(emitter, "wick::leave_autocast", {device_type, outer});
  };
  return std::make_shared<Mode>(Switch{"an autocast mode", enter, leave});
}

}  // namespace wick::torch
