#include "wick/semantics/operations/tuples.h"

#include <cstdint>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/types/types.h"

namespace wick {
namespace {

const TypePtr& elementType(const TypePtr& tuple, size_t index) {
  const auto* named = tuple->cast<ClassType>();
  return named != nullptr ? named->attributes()[index].type : tuple->containedType(index);
}

}  // namespace

bool isTuple(const TypePtr& type) { return type->is<VarTupleType>() || tupleLength(type); }

std::optional<size_t> tupleLength(const TypePtr& type) {
  if (type->is<TupleType>()) return type->containedTypeSize();
  const auto* named = type->cast<ClassType>();
  if (named != nullptr && named->isNamedTuple()) return named->attributes().size();
  return std::nullopt;
}

TypePtr tupleItemType(const TypePtr& type) {
  const std::optional<size_t> length = tupleLength(type);
  if (!length) return type->containedType(0);
  if (*length == 0) return NeverType::get();
  TypePtr joined = elementType(type, 0);
  for (size_t i = 1; i < *length; ++i) {
    if (elementType(type, i) != joined) joined = joinTypes(joined, elementType(type, i));
  }
  return joined;
}

Value* emitTupleElement(Emitter& emitter, Value* tuple, size_t index) {
  const TypePtr& type = elementType(tuple->type(), index);
  // A tuple that is made only to be taken apart is then never made.
  if (const Node* display = definedBy(tuple, Op::TupleConstruct)) {
    Value* element = display->input(index);
    return element->type() == type ? element : emitter.refine(element, type);
  }
  return emitter.emit(Op::TupleIndex, {tuple}, type, {.integer = static_cast<int64_t>(index)});
}

Value* emitTuple(Emitter& emitter, absl::Span<const Operand> elements) {
  absl::InlinedVector<Value*, 8> values;
  for (const Operand& element : elements) values.push_back(valueOf(emitter, element));
  Value* tuple = emitter.tuple(values);
  return withinLimits(emitter, tuple->type())->is<ErrorType>() ? emitter.poison() : tuple;
}

Value* emitArgumentTuple(Emitter& emitter, absl::Span<const Operand> positional, Value* rest) {
  Value* tuple = emitTuple(emitter, positional);
  if (rest == nullptr || isPoison(tuple)) return tuple;
  if (isPoison(rest)) return emitter.poison();
  Value* more =
      emitter.emit(Op::ListToTuple, {rest}, VarTupleType::create(rest->type()->containedType(0)));
  return positional.empty() ? more : emitTupleConcat(emitter, tuple, more);
}

Value* emitTupleConcat(Emitter& emitter, Value* left, Value* right) {
  if (tupleLength(left->type()) && tupleLength(right->type())) {
    std::vector<Operand> elements = emitTupleElements(emitter, left);
    const std::vector<Operand> more = emitTupleElements(emitter, right);
    elements.insert(elements.end(), more.begin(), more.end());
    return emitTuple(emitter, elements);
  }
  const TypePtr item = joinTypes(tupleItemType(left->type()), tupleItemType(right->type()));
  return emitter.emit(Op::TupleConcat, {left, right},
                      withinLimits(emitter, VarTupleType::create(item)));
}

std::vector<Operand> emitTupleElements(Emitter& emitter, const Operand& tuple) {
  const size_t length = *tupleLength(tuple.value->type());
  std::vector<Operand> elements;
  elements.reserve(length);
  for (size_t i = 0; i < length; ++i)
    elements.emplace_back(emitTupleElement(emitter, tuple.value, i), tuple.range);
  return elements;
}

std::optional<std::vector<Operand>> staticElements(Emitter& emitter, const Operand& operand) {
  if (operand.value == nullptr) return operand.sugar->asTuple(emitter);
  const TypePtr& type = operand.value->type();
  if (!tupleLength(type) || hasSpecialMethod(emitter, type, "__iter__") ||
      subclassMayAdd(emitter, operand, "__iter__"))
    return std::nullopt;
  return emitTupleElements(emitter, operand);
}

std::optional<std::vector<TypePtr>> staticElementTypes(const TypePtr& type) {
  const std::optional<size_t> length = tupleLength(type);
  if (!length) return std::nullopt;
  std::vector<TypePtr> types;
  types.reserve(*length);
  for (size_t i = 0; i < *length; ++i) types.push_back(elementType(type, i));
  return types;
}

std::optional<std::vector<Operand>> unrolledElements(Emitter& emitter, const Operand& iterable) {
  if (iterable.value == nullptr) return iterable.sugar->asTuple(emitter);
  const TypePtr& type = iterable.value->type();
  const std::optional<size_t> length = tupleLength(type);
  if (!length) return std::nullopt;
  size_t alike = 0;
  while (alike < *length && elementType(type, alike) == elementType(type, 0)) ++alike;
  if (*length > 0 && alike == *length) return std::nullopt;
  return staticElements(emitter, iterable);
}

}  // namespace wick
