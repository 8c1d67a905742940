#include "wick/semantics/general.h"

#include <initializer_list>

#include "absl/container/inlined_vector.h"
#include "wick/semantics/access.h"
#include "wick/semantics/adapter.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/gradual.h"
#include "wick/types/types.h"

namespace wick {
namespace {

Value* emitCheck(Emitter& emitter, Value* value, const TypePtr& type, const std::string& place) {
  emitter.noteDynamic("this value's type");
  return emitter.emit(Op::Cast, {unwrapFor(emitter, value, type)}, type,
                      emitter.graph().keep(std::string_view(place)));
}

// What can be called but has another type is wrapped, so that each call is checked.
Value* castToCallable(Emitter& emitter, Value* value, const TypePtr& type, const TypePtr& function,
                      const std::string& place) {
  const auto wrap = [&] {
    return emitter.closure(function, kAdapterIdentity, {value},
                           [](Emitter& inner, Emitter::Inputs captures, const Call& call) {
                             return emitGeneralCall(inner, captures[0], "__call__", call);
                           });
  };
  Value* wrapped = emitter.select(
      emitIsInstance(emitter, value, type), [&] { return emitter.refine(value, type); },
      [&] {
        return emitter.select(emitIsCallable(emitter, value), wrap,
                              [&] { return emitCheck(emitter, value, type, place); });
      });
  emitter.noteDynamic("this function's type");
  return wrapped;
}

void dispatchOnAll(Emitter& emitter, std::initializer_list<Special> methods) {
  for (const Special method : methods) emitter.dispatchOn(selectorOf(method));
}

}  // namespace

Value* emitIsInstance(Emitter& emitter, Value* value, const TypePtr& type) {
  return emitter.emit(Op::IsInstance, {value}, BoolType::get(), emitter.graph().keep(type));
}

Value* asAny(Emitter& emitter, const Operand& operand) {
  Value* value = withoutAssumption(valueOf(emitter, operand, AnyType::get()));
  if (value->type()->hasFreeVariables()) emitter.learn(value->type(), AnyType::get());
  return value;
}

Value* emitCast(Emitter& emitter, Value* value, const TypePtr& type,
                absl::FunctionRef<std::string()> place) {
  if (value->type()->isSubtypeOf(type)) return value;
  if (passageBetween(*value->type(), *type) == Passage::Free) return emitter.refine(value, type);
  if (const TypePtr function = expectedOfKind(type, TypeKind::FunctionType)) {
    return castToCallable(emitter, value, type, function, place());
  }
  return emitCheck(emitter, value, type, place());
}

Value* castResult(Emitter& emitter, Value* result, const TypePtr& type, std::string_view what) {
  if (isPoison(result) || result->type() == type) return result;
  if (type->hasFreeVariables() || type->hasError() || result->type()->isSubtypeOf(type)) {
    return emitter.refine(result, type);
  }
  return emitter.emit(Op::Cast, {result}, type, emitter.graph().keep(what));
}

Value* emitSelector(Emitter& emitter, const Selector& selector, absl::Span<const Operand> inputs) {
  absl::InlinedVector<Value*, 4> values;
  for (const Operand& input : inputs) {
    if (isPoison(values.emplace_back(asAny(emitter, input)))) return emitter.poison();
  }
  emitter.dispatchOn(selector);
  return emitter.emit(Op::UseMember, values, AnyType::get(),
                      emitter.graph().keep(std::string_view(selector.text())));
}

Value* emitKeywordDict(Emitter& emitter, const Call& call, const TypePtr& value_type) {
  const TypePtr type = dictOf(StringType::get(), value_type);
  if (call.keywords.empty() && call.keyword_rest != nullptr && call.keyword_rest->type() == type)
    return call.keyword_rest;
  Value* dict = emitter.emit(Op::DictConstruct, {}, type);
  for (const Keyword& keyword : call.keywords)
    emitSetItem(emitter, dict, emitter.string(keyword.name), keyword.operand);
  if (call.keyword_rest == nullptr) return dict;
  forEach(emitter, call.keyword_rest, {}, [&](const Operand& key) {
    emitSetItem(emitter, dict, key, emitGetItem(emitter, call.keyword_rest, key));
  });
  return dict;
}

Value* emitGeneralCall(Emitter& emitter, Value* receiver, std::string_view method,
                       const Call& call) {
  if (call.isSpread()) {
    const TypePtr& any = AnyType::get();
    Collector positional(emitter, TypeKind::ListType, any);
    for (const Operand& operand : call.positional) positional.add(operand);
    if (call.rest != nullptr)
      forEach(emitter, call.rest, {}, [&](const Operand& item) { positional.add(item); });
    return emitSelector(
        emitter, {.use = Selector::Use::Call, .name = std::string(method), .is_spread = true},
        {receiver, positional.finish(), emitKeywordDict(emitter, call, any)});
  }
  Selector selector{Selector::Use::Call, std::string(method), call.positional.size()};
  absl::InlinedVector<Operand, 4> inputs = {receiver};
  inputs.insert(inputs.end(), call.positional.begin(), call.positional.end());
  for (const Keyword& keyword : call.keywords) {
    selector.keywords.emplace_back(keyword.name);
    inputs.push_back(keyword.operand);
  }
  return emitSelector(emitter, selector, inputs);
}

Value* emitHasMember(Emitter& emitter, Value* receiver, std::string_view name) {
  Value* answer = emitSelector(emitter, {Selector::Use::Has, std::string(name)}, {receiver});
  return isPoison(answer) ? answer : emitter.refine(answer, BoolType::get());
}

Value* emitTypeOf(Emitter& emitter, Value* value) {
  return emitter.emit(Op::TypeOf, {value}, AbstractType::create(Abstract::Class));
}

Value* emitClassObject(Emitter& emitter, const TypePtr& instances) {
  return emitter.emit(Op::ClassObject, {}, AbstractType::create(Abstract::Class, {instances}),
                      emitter.graph().keep(instances));
}

Value* emitIsCallable(Emitter& emitter, Value* value) {
  return emitter.select(
      emitIsInstance(emitter, value, AbstractType::create(Abstract::Callable)),
      [&] { return emitter.boolean(true); },
      [&] { return emitHasMember(emitter, value, "__call__"); });
}

Value* emitGeneral(Emitter& emitter, Special method, absl::Span<const Operand> operands) {
  absl::InlinedVector<Value*, 3> inputs;
  for (const Operand& operand : operands) {
    if (isPoison(inputs.emplace_back(asAny(emitter, operand)))) return emitter.poison();
  }
  const auto give = [&](Op op, const TypePtr& type) { return emitter.emit(op, inputs, type); };
  const auto perform = [&](Op op) {
    emitter.perform(op, inputs);
    return emitter.none();
  };
  const auto apply = [&](Op op, Special which) {
    inputs.push_back(emitter.integer(static_cast<int64_t>(which)));
    return give(op, AnyType::get());
  };
  using enum Special;
  dispatchOnAll(emitter, {method});
  switch (method) {
    case Eq:
    case Ne:
    case Lt:
    case Le:
    case Gt:
    case Ge:
      return apply(Op::AnyCompare, method);
    case Hash:
      return give(Op::Hash, IntType::get());
    case Bool:
      return give(Op::Truth, BoolType::get());
    case Len:
      return give(Op::AnyLen, IntType::get());
    case Str:
      return give(Op::Str, StringType::get());
    case Repr:
      return give(Op::Repr, StringType::get());
    case Format:
      inputs[1] = castResult(emitter, inputs[1], StringType::get(), "a format spec");
      return give(Op::Format, StringType::get());
    case Iter:
    case Reversed:
      dispatchOnAll(emitter, {Next, GetItem});
      return give(method == Iter ? Op::Iterate : Op::IterateBackwards,
                  AbstractType::create(Abstract::Iterator));
    case Next: {
      Value* item = give(Op::Next, AnyType::get());
      emitter.ifThen(emitter.emit(Op::IsExhausted, {item}, BoolType::get()), [&] {
        emitter.perform(Op::RaiseStopIteration, {});
        emitter.terminate(Op::Unreachable);
      });
      return item;
    }
    case Contains:
      dispatchOnAll(emitter, {Iter, Next, GetItem});
      return give(Op::AnyContains, BoolType::get());
    case GetItem:
    case SetItem:
    case DelItem:
      dispatchOnAll(emitter, {Index, Missing});
      if (method == GetItem) return give(Op::AnyGetItem, AnyType::get());
      return perform(method == SetItem ? Op::AnySetItem : Op::AnyDeleteItem);
    case Index:
      return give(Op::AnyIndex, IntType::get());
    case Pos:
    case Neg:
    case Invert:
      return apply(Op::AnyUnary, method);
    default: {
      const Special op = operatorOf(method);
      dispatchOnAll(emitter, {op, reflectionOf(op)});
      if (method == InPlaceAdd) dispatchOnAll(emitter, {Iter, Next, GetItem});
      return apply(method == op ? Op::AnyBinary : Op::AnyInPlace, op);
    }
  }
}

Value* splitAny(Emitter& emitter, const Operand& operand, TypeArrayRef types,
                absl::FunctionRef<Value*(const Operand&)> known,
                absl::FunctionRef<Value*()> otherwise) {
  emitter.noteDynamic("this operation");
  const Variable result = emitter.declare();
  emitter.scope([&](FlowBuilder::Label& done) {
    for (const TypePtr& type : types) {
      emitter.ifThen(emitIsInstance(emitter, operand.value, type), [&] {
        emitter.assign(result, known({emitter.refine(operand.value, type), operand.range}));
        emitter.exit(done);
      });
    }
    emitter.assign(result, otherwise());
  });
  return emitter.take(result);
}

}  // namespace wick
