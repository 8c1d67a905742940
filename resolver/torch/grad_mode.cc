#include "wick/resolver/torch/grad_mode.h"

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "wick/resolver/torch/operators.h"

namespace wick::torch {
namespace {

struct Switch {
  void enter(Emitter& emitter) {
    if (!took_effect_early) previous = callOperator(emitter, "aten::is_grad_enabled", {});
    callOperator(emitter, "aten::set_grad_enabled", {enabled});
  }

  Value* enabled;
  Value* previous = nullptr;
  bool took_effect_early = false;
};

class SwitchMethod final : public SugaredValue {
 public:
  SwitchMethod(std::shared_ptr<Switch> state, bool is_enter)
      : state_(std::move(state)), is_enter_(is_enter) {}

  std::string kind() const override { return "a method of a gradient mode"; }

  Operand call(Emitter& emitter, const Call& call) override {
    if (is_enter_) {
      state_->enter(emitter);
    } else if (state_->previous != nullptr) {
      callOperator(emitter, "aten::set_grad_enabled", {state_->previous});
    }
    return emitter.none();
  }

 private:
  std::shared_ptr<Switch> state_;
  bool is_enter_;
};

class GradMode final : public SugaredValue {
 public:
  explicit GradMode(Switch state) : state_(std::make_shared<Switch>(state)) {}

  std::string kind() const override { return "a gradient mode"; }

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

}  // namespace

SugaredValuePtr makeGradMode(Value* enabled) { return std::make_shared<GradMode>(Switch{enabled}); }

SugaredValuePtr enterGradMode(Emitter& emitter, Value* enabled) {
  Switch state{enabled};
  state.enter(emitter);
  state.took_effect_early = true;
  return std::make_shared<GradMode>(state);
}

}  // namespace wick::torch
