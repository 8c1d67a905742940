// `item in container`.

#include <algorithm>
#include <cstddef>

#include "absl/strings/str_cat.h"
#include "wick/ir/compilation_unit.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/general.h"
#include "wick/semantics/operations/comparable.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick {
namespace {

constexpr size_t kLongestChain = 16;

// Whether such a value always equals itself, and `==` on it runs no script code.
bool hasSimpleEquality(Emitter& emitter, const TypePtr& type) {
  const auto* class_type = type->cast<ClassType>();
  return type->is<IntType>() || type->is<BoolType>() || type->is<StringType>() ||
         (class_type != nullptr && class_type->isEnum() &&
          !hasSpecialMethod(emitter, type, "__eq__"));
}

// A few comparisons in place of a display. Null if the container is no such display.
Value* searchDisplay(Emitter& emitter, Value* item, const Operand& container) {
  const Node* display = container.value->node();
  if (display == nullptr || !hasSimpleEquality(emitter, item->type())) return nullptr;
  const bool is_unchanged = display->op() == Op::TupleConstruct ||
                            (container.fresh && (display->op() == Op::ListConstruct ||
                                                 display->op() == Op::SetConstruct));
  const auto elements = display->inputs();
  if (!is_unchanged || elements.empty() || elements.size() > kLongestChain) return nullptr;
  const auto is_alike = [&](const Value* element) { return element->type() == item->type(); };
  if (!std::ranges::all_of(elements, is_alike)) return nullptr;

  const Variable found = emitter.declare();
  const auto equals = [&](Value* element) {
    return emitTruth(emitter, emitComparison(emitter, Comparison::Eq, item, element));
  };
  emitter.scope([&](FlowBuilder::Label& done) {
    for (Value* element : elements.first(elements.size() - 1)) {
      emitter.ifThen(equals(element), [&] {
        emitter.assign(found, emitter.boolean(true));
        emitter.exit(done);
      });
    }
    emitter.assign(found, equals(elements.back()));
  });
  return emitter.take(found);
}

// As Python does it, where only the emitter knows what `==` means.
Value* searchItems(Emitter& emitter, const Operand& item, const Operand& container) {
  return emitAny(emitter, container, [&](const Operand& element) {
    const auto equal = [&] {
      return emitTruth(emitter, emitComparison(emitter, Comparison::Eq, element, item));
    };
    if (!isObjectType(item.value->type())) return equal();
    return emitter.select(
        emitIs(emitter, element, item), [&] { return emitter.boolean(true); }, equal);
  });
}

Value* searchBuiltin(Emitter& emitter, Op op, const Operand& item, const Operand& container) {
  const TypePtr element = itemTypeOf(container);
  const TypePtr& wanted = item.value->type();
  const bool is_hashed = op == Op::DictContains || op == Op::SetContains;
  if (!isNone(item) && !couldEqual(emitter, element, wanted)) {
    if (isReported(item) || isReported(container)) return emitter.poison();
    Diagnostic& diagnostic = emitter.function().unit().diagnostics().warning(
        Code::UnsupportedOperator, emitter.range(),
        absl::StrCat(describe(item), " is never in ", describe(container)));
    labelOperand(emitter, diagnostic, item);
    labelOperand(emitter, diagnostic, container);
    if (op == Op::DictContains) {
      diagnostic.note("`in` searches the keys of a dict; `in d.values()` searches its values");
    }
  }
  if (!is_hashed && (element->is<TensorType>() || wanted->is<TensorType>())) {
    return searchItems(emitter, item, container);
  }
  if (Value* found = searchDisplay(emitter, item.value, container)) return found;
  return emitter.emit(op, {container.value, item.value}, BoolType::get());
}

}  // namespace

Value* emitContains(Emitter& emitter, const Operand& item, const Operand& container) {
  if (isPoison(item) || isPoison(container)) return emitter.poison();
  if (container.value == nullptr) {
    if (hasRole(container, SugaredValue::Role::Value)) {
      return emitContains(emitter, item, settle(emitter, container));
    }
    if (Value* found = container.sugar->contains(emitter, item)) return found;
    return searchItems(emitter, materialize(emitter, item), container);
  }
  if (const auto method = SpecialMethod::find(emitter, container, "__contains__")) {
    return emitTruth(emitter, method->call({item}));
  }
  if (subclassMayAdd(emitter, container, "__contains__") && isIterable(emitter, container))
    return emitGeneral(emitter, Special::Contains, {container, item});
  if (isUnion(container) || isNone(container)) {
    return splitUnion(emitter, container, "searched with `in`",
                      [&](const Operand& member) { return emitContains(emitter, item, member); });
  }
  const TypePtr& type = container.value->type();
  if (type->is<StringType>()) {
    Value* part = convert(emitter, item, type, [] { return "what `in` looks for in a `str`"; });
    return emitter.emit(Op::StrContains, {container.value, part}, BoolType::get());
  }
  const Operand wanted(withoutAssumption(valueOf(emitter, item)), item.range);
  if (type->is<ListType>()) return searchBuiltin(emitter, Op::ListContains, wanted, container);
  if (type->is<DictType>()) return searchBuiltin(emitter, Op::DictContains, wanted, container);
  if (type->is<SetType>()) return searchBuiltin(emitter, Op::SetContains, wanted, container);
  if (isTuple(type)) return searchBuiltin(emitter, Op::TupleContains, wanted, container);
  if (isIterable(emitter, container)) return searchItems(emitter, wanted, container);
  return refuseOperand(emitter, Code::UnsupportedOperator, container, "can't be searched with `in`",
                       defineMethodHelp(container, "__contains__"));
}

}  // namespace wick
