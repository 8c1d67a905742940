#include "wick/semantics/iteration.h"

#include <algorithm>
#include <string>

#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/general.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/types.h"

namespace wick {
namespace {

TypePtr itemTypeOf(const TypePtr& type) {
  switch (type->kind()) {
    case TypeKind::StringType:
    case TypeKind::AnyType:
      return type;
    case TypeKind::BytesType:
    case TypeKind::ByteArrayType:
      return IntType::get();
    case TypeKind::AbstractType: {
      const TypePtr iterable = seenAs(*type, Abstract::Iterable);
      return iterable ? iterable->containedType(0) : nullptr;
    }
    case TypeKind::ListType:
    case TypeKind::SetType:
    case TypeKind::DictType:
      return type->containedType(0);
    default:
      if (const TypePtr container = containerBaseOf(*type)) return container->containedType(0);
      return isTuple(type) ? tupleItemType(type) : nullptr;
  }
}

// Whether it is a tuple that may be a NamedTuple with an `__iter__`.
bool mayHideIter(Emitter& emitter, const Operand& iterable) {
  return isTuple(iterable) && subclassMayAdd(emitter, iterable, "__iter__");
}

bool isScripts(const Operand& object) {
  const auto* class_type = object.value->type()->cast<ClassType>();
  return class_type != nullptr && class_type->flavor() == ClassFlavor::Object;
}

// What `__iter__` gives, or poison if that is no iterator.
Value* callIter(Emitter& emitter, const Operand& object, const SpecialMethod& method) {
  const Operand result(method.call(), object.range);
  if (hasSpecialMethod(emitter, result.value->type(), "__next__")) return result.value;
  // A tensor, or a host's class, may give all its items at once.
  if (result.value->type()->is<ListType>() && !isScripts(object))
    return emitIteratorValue(emitter, result);
  // The runtime makes sure that it is an iterator.
  if (isGeneral(result) && itemTypeOf(result)) {
    return castResult(emitter, result.value,
                      AbstractType::create(Abstract::Iterator, {itemTypeOf(result)}),
                      "the result of `__iter__`");
  }
  return refuseOperand(
      emitter, Code::NotIterable, result, "can't be the result of `__iter__`",
      "`yield` the items, or return `iter(...)` or an object that has a method `__next__`");
}

// Null if the object has no way to be iterated.
std::unique_ptr<Iterator> iterateObject(Emitter& emitter, const Operand& object) {
  const TypePtr& type = object.value->type();
  if (const auto method = SpecialMethod::find(emitter, object, "__iter__")) {
    return iterateByNext(emitter, callIter(emitter, object, *method));
  }
  if (isTuple(type)) return iterateSequence(emitter, object.value);
  const auto get_item = SpecialMethod::find(emitter, object, "__getitem__");
  if (!get_item) return nullptr;
  if (subclassMayAdd(emitter, object, "__iter__")) {
    const TypePtr iterator = AbstractType::create(Abstract::Iterator, {get_item->resultType()});
    return iterateByNext(emitter,
                         emitter.refine(emitGeneral(emitter, Special::Iter, {object}), iterator));
  }
  return !isScripts(object) && hasSpecialMethod(emitter, type, "__len__")
             ? iterateSequence(emitter, object.value)
             : iterateByGetItem(emitter, object.value);
}

// A list made by one operation; null if there is none for this iterable.
Value* copyToList(Emitter& emitter, Value* iterable, const TypePtr& element) {
  const TypePtr& type = iterable->type();
  const TypePtr item = itemTypeOf(type);
  if (!item || (element && element != item) || item->is<NeverType>()) return nullptr;
  if (type->is<ListType>()) return emitter.emit(Op::ListCopy, {iterable}, type);
  if (type->is<StringType>()) return emitter.emit(Op::StrToList, {iterable}, ListType::ofStrings());
  if (isBytesLike(*type)) return emitter.emit(Op::BytesToList, {iterable}, ListType::ofInts());
  if ((!type->is<TupleType>() && !type->is<VarTupleType>()) || mayHideIter(emitter, iterable))
    return nullptr;
  return emitter.emit(Op::TupleToList, {iterable}, withinLimits(emitter, ListType::create(item)));
}

}  // namespace

TypePtr itemTypeOf(const Operand& iterable) {
  if (iterable.value != nullptr) return itemTypeOf(iterable.value->type());
  const auto* view = sugarAs<DictView>(iterable);
  return view != nullptr ? view->itemType() : nullptr;
}

bool isIterable(Emitter& emitter, const Operand& operand) {
  if (operand.value == nullptr) return !hasRole(operand, SugaredValue::Role::Module);
  return std::ranges::all_of(alternativesOf(operand.value->type()), [&](const TypePtr& type) {
    return itemTypeOf(type) || hasSpecialMethod(emitter, type, "__iter__") ||
           hasSpecialMethod(emitter, type, "__getitem__");
  });
}

std::unique_ptr<Iterator> emitIter(Emitter& emitter, const Operand& iterable) {
  if (iterable.value == nullptr) {
    if (hasRole(iterable, SugaredValue::Role::Value)) {
      return emitIter(emitter, settle(emitter, iterable));
    }
    if (emitter.mustStop()) return iteratePoison();
    const RangeScope scope(emitter, iterable.range.valid() ? iterable.range : emitter.range());
    return iterable.sugar->iter(emitter);
  }
  const TypePtr& type = iterable.value->type();
  if (isPoison(type)) return iteratePoison();
  if (containerBaseOf(*type)) return emitIter(emitter, asContainer(emitter, iterable));
  if (type->is<DictType>() || type->is<SetType>()) {
    return iterateTable(emitter, iterable.value, DictPart::Keys);
  }
  if (isUnion(iterable) || isNone(iterable) || mayHideIter(emitter, iterable))
    return emitIter(emitter, emitIteratorValue(emitter, iterable));
  if (isObjectType(type) || isGeneral(iterable)) {
    if (auto iterator = iterateObject(emitter, iterable)) return iterator;
  } else if (itemTypeOf(type)) {
    return iterateSequence(emitter, iterable.value);
  }
  refuseOperand(emitter, Code::NotIterable, iterable, "has no items to loop over",
                type->is<IntType>() ? "to count from 0 up to a number, write `range(n)`"
                                    : defineMethodHelp(iterable, "__iter__"));
  return iteratePoison();
}

Value* emitIteratorValue(Emitter& emitter, const Operand& given) {
  const Operand iterable = materialize(emitter, given);
  if (isPoison(iterable)) return emitter.poison();
  if (const auto method = SpecialMethod::find(emitter, iterable, "__iter__"))
    return callIter(emitter, iterable, *method);
  if (isUnion(iterable) || isNone(iterable)) {
    TypePtr item = NeverType::get();
    Value* iterator = splitUnion(emitter, iterable, "iterated", [&](const Operand& alternative) {
      Value* own = emitIteratorValue(emitter, alternative);
      if (isPoison(own)) return own;
      const TypePtr seen = seenAs(*own->type(), Abstract::Iterator);
      item = emitter.join(item, seen ? seen->containedType(0) : AnyType::get());
      return emitter.refine(own, AnyType::get());
    });
    return isPoison(iterator)
               ? iterator
               : emitter.refine(iterator, AbstractType::create(Abstract::Iterator, {item}));
  }
  if (mayHideIter(emitter, iterable)) return emitGeneral(emitter, Special::Iter, {iterable});
  if (const TypePtr item = itemTypeOf(iterable)) {
    return emitter.emit(Op::Iterate, {iterable.value},
                        withinLimits(emitter, AbstractType::create(Abstract::Iterator, {item})));
  }
  return emitter.generator("iter", Emitter::Generates::BuiltinIterator, {iterable.value},
                           [&](Emitter& inner, Emitter::Inputs held) {
                             forEach(inner, {held[0], iterable.range}, {},
                                     [&](const Operand& item) { inner.yield(item); });
                           });
}

void forEach(Emitter& emitter, const Operand& iterable, const LoopSpec& loop, LoopBody body) {
  if (emitter.mustStop()) return;
  if (const auto elements = unrolledElements(emitter, iterable)) {
    for (const Operand& element : *elements) {
      if (emitter.mustStop()) return;
      body(element);
    }
    return;
  }
  const auto located_body = [&](const Operand& item) {
    if (emitter.mustStop()) return;
    if (item.range.valid()) return body(item);
    Operand located = item;
    located.range = iterable.range;
    body(located);
  };
  if (iterable.value == nullptr && !hasRole(iterable, SugaredValue::Role::Value)) {
    iterable.sugar->forEach(emitter, loop, located_body);
  } else {
    forEach(emitter, *emitIter(emitter, iterable), loop, located_body);
  }
}

Value* emitAny(Emitter& emitter, const Operand& iterable,
               absl::FunctionRef<Value*(const Operand& item)> test) {
  const Variable found = emitter.declare();
  emitter.scope([&](FlowBuilder::Label& done) {
    forEach(emitter, iterable, {}, [&](const Operand& item) {
      emitter.ifThen(test(item), [&] {
        emitter.assign(found, emitter.boolean(true));
        emitter.exit(done);
      });
    });
    emitter.assign(found, emitter.boolean(false));
  });
  return emitter.take(found);
}

Value* collectList(Emitter& emitter, const Operand& iterable, const TypePtr& element) {
  if (isPoison(iterable)) return emitter.poison();
  if (iterable.value != nullptr) {
    if (Value* list = copyToList(emitter, iterable.value, element)) return list;
  }
  if (element) {
    Value* list =
        emitter.emit(Op::ListConstruct, {}, withinLimits(emitter, ListType::create(element)));
    if (!isPoison(list)) extendList(emitter, list, iterable);
    return list;
  }
  Collector collector(emitter, TypeKind::ListType, nullptr);
  forEach(emitter, iterable, {}, [&](const Operand& item) { collector.add(item); });
  return collector.finish();
}

}  // namespace wick
