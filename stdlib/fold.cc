#include "wick/stdlib/fold.h"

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

Value* emitFold(Emitter& emitter, const Operand& iterable, const Fold& fold) {
  if (const auto elements = unrolledElements(emitter, iterable)) {
    Value* total = nullptr;
    for (const Operand& element : *elements) {
      total = total != nullptr ? fold.next(total, element) : fold.first(element);
    }
    return total != nullptr ? total : fold.empty(nullptr);
  }
  RunningValue total;
  const FlowBuilder::Carried started{emitter.declare(emitter.boolean(false))};
  forEach(emitter, iterable, {.carried = {&started, 1}}, [&](const Operand& item) {
    emitter.ifElse(
        emitter.emit(Op::Not, {emitter.read(started.variable)}, BoolType::get()),
        [&] {
          total.store(emitter, total.admit(emitter, fold.first(item)));
          emitter.assign(started.variable, emitter.boolean(true));
        },
        [&] { total.store(emitter, total.admit(emitter, fold.next(total.load(emitter), item))); });
  });
  Value* has_items = emitter.take(started.variable);
  if (!total.type()) return fold.empty(nullptr);
  return emitter.select(
      has_items, [&] { return total.load(emitter); }, [&] { return fold.empty(total.type()); });
}

Value* emitTotal(Emitter& emitter, BinaryOperator op, const Operand& items, const Operand& start) {
  TypePtr assumed;
  const auto apply = [&](const Operand& total, const Operand& item) {
    return emitBinary(emitter, op, total, item);
  };
  const auto without_items = [&](const TypePtr& type) {
    Value* converted = type ? tryConvert(emitter, start, type, Leniency::Implicit) : start.value;
    if (converted != nullptr) return converted;
    assumed = type;
    return start.value;
  };
  Value* total =
      emitFold(emitter, items,
               {.first = [&](const Operand& item) { return apply(start, item); },
                .next = [&](Value* so_far, const Operand& item) { return apply(so_far, item); },
                .empty = without_items});
  if (!assumed || isPoison(total) || assumed->hasError()) return total;
  return emitter.emit(Op::CheckedCast, {total}, assumed,
                      emitter.graph().keep(std::string_view("a total of no items")));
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
