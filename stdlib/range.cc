#include "wick/stdlib/range.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/types/types.h"

namespace wick {
namespace {

Value* calculate(Emitter& emitter, Value* left, BinaryOperator op, Value* right) {
  return emitArithmetic(emitter, op, left, right, nullptr);
}

Value* both(Emitter& emitter, Value* a, Value* b) {
  return emitter.emit(Op::BoolAnd, {a, b}, BoolType::get());
}

// Steps for as long as `counter comparison stop` holds.
class BoundedIterator final : public Iterator {
 public:
  BoundedIterator(Emitter& emitter, Value* start, Op comparison, Value* stop, Value* step)
      : counter_(emitter, start), comparison_(comparison), stop_(stop), step_(step) {}

  void addState(std::vector<FlowBuilder::Carried>& carried) const override {
    counter_.addState(carried);
  }
  Value* next(Emitter& emitter, FlowBuilder::Label& exhausted) override {
    Value* current = counter_.read(emitter);
    emitter.exitUnless(emitter.emit(comparison_, {current, stop_}, BoolType::get()), exhausted);
    return current;
  }
  void advance(Emitter& emitter) override { counter_.step(emitter, step_); }

 private:
  Counter counter_;
  Op comparison_;
  Value* stop_;
  Value* step_;
};

// Steps a known number of times, whichever way that goes.
class CountedIterator final : public Iterator {
 public:
  CountedIterator(Emitter& emitter, Value* start, Value* count, Value* step)
      : trips_(emitter, emitter.integer(0), Op::IntLt, count, emitter.integer(1)),
        counter_(emitter, start),
        step_(step) {}

  void addState(std::vector<FlowBuilder::Carried>& carried) const override {
    trips_.addState(carried);
    counter_.addState(carried);
  }
  Value* next(Emitter& emitter, FlowBuilder::Label& exhausted) override {
    trips_.next(emitter, exhausted);
    return counter_.read(emitter);
  }
  void advance(Emitter& emitter) override {
    counter_.step(emitter, step_);
    trips_.advance(emitter);
  }

 private:
  BoundedIterator trips_;
  Counter counter_;
  Value* step_;
};

Operand makeRange(Emitter& emitter, const Arguments& arguments) {
  const auto bound = [&](size_t parameter) {
    return emitIndex(emitter, arguments[parameter], "an argument of `range`");
  };
  const bool has_start = arguments.find(1) != nullptr;
  Value* start = has_start ? withoutBool(emitter, bound(0)) : emitter.integer(0);
  Value* stop = bound(has_start ? 1 : 0);
  Value* step = arguments.find(2) != nullptr ? bound(2) : emitter.integer(1);
  if (isPoison(start) || isPoison(stop) || isPoison(step)) return emitter.poison();
  return std::make_shared<RangeValue>(emitter, start, stop, step);
}

}  // namespace

constexpr Builtin kRange = {"range(start_or_stop, stop=..., step=1, /)", makeRange};

RangeValue::RangeValue(Emitter& emitter, Value* start, Value* stop, Value* step)
    : start_(start), stop_(stop), step_(step) {
  if (constantInt(step).value_or(0) == 0) length_ = len(emitter);
}

Value* RangeValue::asValue(Emitter& emitter, const TypePtr& expected) {
  return emitter.emit(Op::MakeRange, {start_, stop_, step_}, valueType());
}

TypePtr RangeValue::valueType() const { return AbstractType::create(Abstract::Range); }

std::unique_ptr<Iterator> RangeValue::iter(Emitter& emitter) {
  const int64_t step = constantInt(step_).value_or(0);
  if (step == 0) {
    return std::make_unique<CountedIterator>(emitter, start_, len(emitter), step_);
  }
  return std::make_unique<BoundedIterator>(emitter, start_, step > 0 ? Op::IntLt : Op::IntGt, stop_,
                                           step_);
}

std::unique_ptr<Iterator> RangeValue::iterBackwards(Emitter& emitter) {
  const auto before = [&](Value* number) {
    return calculate(emitter, number, BinaryOperator::Sub, emitter.integer(1));
  };
  if (constantInt(step_) == 1) {
    Value* first = before(stop_);
    Value* stop = before(start_);
    return std::make_unique<BoundedIterator>(emitter, first, Op::IntGt, stop, emitter.integer(-1));
  }
  Value* count = len(emitter);
  Value* last = calculate(emitter, start_, BinaryOperator::Add,
                          calculate(emitter, before(count), BinaryOperator::Mul, step_));
  return std::make_unique<CountedIterator>(emitter, last, count,
                                           emitArithmetic(emitter, UnaryOperator::Minus, step_));
}

Value* RangeValue::len(Emitter& emitter) {
  if (length_ != nullptr) return length_;
  return emitter.emit(Op::RangeLength, {start_, stop_, step_}, IntType::get());
}

Value* RangeValue::contains(Emitter& emitter, const Operand& item) {
  if (!isIntegral(item)) return nullptr;
  const auto holds = [&](Value* left, Comparison op, Value* right) {
    return compareNumbers(emitter, op, left, right);
  };
  const auto is_between = [&](Comparison from_start, Comparison to_stop) {
    Value* has_started = holds(item.value, from_start, start_);
    return both(emitter, has_started, holds(item.value, to_stop, stop_));
  };
  const auto going_up = [&] { return is_between(Comparison::Ge, Comparison::Lt); };
  if (constantInt(step_) == 1) return going_up();
  Value* is_within = emitter.select(holds(step_, Comparison::Gt, emitter.integer(0)), going_up,
                                    [&] { return is_between(Comparison::Le, Comparison::Gt); });
  Value* offset = calculate(emitter, item.value, BinaryOperator::Mod, step_);
  return both(
      emitter, is_within,
      holds(offset, Comparison::Eq, calculate(emitter, start_, BinaryOperator::Mod, step_)));
}

}  // namespace wick
