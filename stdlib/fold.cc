#include "wick/stdlib/fold.h"

#include <utility>

#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/types.h"

namespace wick {

Value* RunningValue::admit(Emitter& emitter, const Operand& value) {
  if (slot_ != nullptr) {
    return convert(emitter, value, slot_->type, [] { return "the running result"; });
  }
  Value* first = valueOf(emitter, value);
  slot_ = emitter.graph().addSlot(first->type());
  return first;
}

void RunningValue::store(Emitter& emitter, Value* admitted) const {
  emitter.perform(Op::StoreSlot, {admitted}, {.slot = slot_});
}

Value* RunningValue::load(Emitter& emitter) const {
  return emitter.emit(Op::LoadSlot, {}, slot_->type, {.slot = slot_});
}

Total::Total(Emitter& emitter, BinaryOperator op, Operand start)
    : emitter_(emitter),
      op_(op),
      start_(std::move(start)),
      has_items_{emitter.declare(emitter.boolean(false))} {}

void Total::add(const Operand& item) {
  const auto add_to = [&](const Operand& so_far) {
    total_.store(emitter_, total_.admit(emitter_, emitBinary(emitter_, op_, so_far, item)));
  };
  emitter_.ifElse(
      emitter_.emit(Op::Not, {emitter_.read(has_items_.variable)}, BoolType::get()),
      [&] {
        add_to(start_);
        emitter_.assign(has_items_.variable, emitter_.boolean(true));
      },
      [&] { add_to(total_.load(emitter_)); });
}

Value* Total::finish() {
  Value* has_items = emitter_.take(has_items_.variable);
  const TypePtr type = total_.type();
  if (!type) return start_.value;
  bool is_assumed = false;
  const auto without_items = [&] {
    Value* converted = tryConvert(emitter_, start_, type, Leniency::Implicit);
    is_assumed = converted == nullptr;
    return is_assumed ? start_.value : converted;
  };
  Value* total = emitter_.select(has_items, [&] { return total_.load(emitter_); }, without_items);
  if (!is_assumed || isPoison(total) || type->hasError()) return total;
  return emitter_.emit(Op::CheckedCast, {total}, type,
                       emitter_.graph().keep(std::string_view("a total of no items")));
}

Value* emitTotal(Emitter& emitter, BinaryOperator op, const Operand& items, const Operand& start) {
  if (const auto elements = unrolledElements(emitter, items)) {
    Operand total = start;
    for (const Operand& element : *elements) total = emitBinary(emitter, op, total, element);
    return total.value;
  }
  Total total(emitter, op, start);
  forEach(emitter, items, {.carried = {&total.state(), 1}},
          [&](const Operand& item) { total.add(item); });
  return total.finish();
}

Value* emitFallback(Emitter& emitter, const Operand& fallback, const TypePtr& item_type) {
  const bool keeps_type = !item_type || hasKind(fallback, TypeKind::BoolType);
  Value* converted =
      keeps_type ? nullptr : tryConvert(emitter, fallback, item_type, Leniency::Implicit);
  return converted != nullptr ? converted : valueOf(emitter, fallback);
}

Value* raiseInstead(Emitter& emitter, std::string_view exception_class, std::string_view message) {
  emitter.raise(exception_class, emitter.string(message));
  return emitter.emit(Op::Constant, {}, NeverType::get());
}

}  // namespace wick
