// A value as a condition.

#include <optional>

#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick {
namespace {

Value* isNonZero(Emitter& emitter, Value* number) {
  if (isPoison(number)) return emitter.poison();
  if (number->type()->is<IntType>()) {
    if (const auto constant = constantInt(number)) return emitter.boolean(*constant != 0);
  }
  return compareNumbers(emitter, Comparison::Ne, number, emitter.integer(0));
}

Value* truthOfObject(Emitter& emitter, Value* object) {
  if (const auto method = SpecialMethod::find(emitter, object, "__bool__")) {
    return method->callFor(BoolType::get());
  }
  // A subclass may have a method that this class lacks.
  const auto* type = object->type()->cast<ClassType>();
  const auto may_add = [&](std::string_view name) { return subclassMayAdd(emitter, object, name); };
  if (type != nullptr && (type->flavor() == ClassFlavor::Object || type->isInterface() ||
                          (type->isOpaque() && (may_add("__bool__") || may_add("__len__"))))) {
    return emitter.emit(Op::Truth, {object}, BoolType::get());
  }
  if (isTuple(object) || hasSpecialMethod(emitter, object->type(), "__len__")) {
    return isNonZero(emitter, emitLen(emitter, object));
  }
  return emitter.boolean(true);
}

Value* truthOfValue(Emitter& emitter, Value* value) {
  const TypePtr& type = value->type();
  if (isPoison(type)) return emitter.poison();
  switch (type->kind()) {
    case TypeKind::BoolType:
      return value;
    case TypeKind::NoneType:
      return emitter.boolean(false);
    case TypeKind::IntType:
    case TypeKind::FloatType:
      return isNonZero(emitter, value);
    case TypeKind::StringType:
    case TypeKind::ListType:
    case TypeKind::DictType:
    case TypeKind::SetType:
      return isNonZero(emitter, emitLen(emitter, value));
    case TypeKind::TupleType:
    case TypeKind::VarTupleType:
      return subclassMayAdd(emitter, value, "__bool__")
                 ? emitter.emit(Op::Truth, {value}, BoolType::get())
                 : isNonZero(emitter, emitLen(emitter, value));
    case TypeKind::OptionalType:
    case TypeKind::UnionType:
      return forEachAlternative(emitter, value,
                                [&](Value* member) { return truthOfValue(emitter, member); });
    default:
      return isObjectType(type) ? truthOfObject(emitter, value)
                                : emitter.emit(Op::Truth, {value}, BoolType::get());
  }
}

}  // namespace

Value* emitTruth(Emitter& emitter, const Operand& operand) {
  if (operand.value != nullptr) return truthOfValue(emitter, withoutAssumption(operand.value));
  switch (operand.sugar->role()) {
    case SugaredValue::Role::Function:
    case SugaredValue::Role::Module:
      return emitter.boolean(true);
    case SugaredValue::Role::View:
    case SugaredValue::Role::Sequence:
      return isNonZero(emitter, emitLen(emitter, operand));
    default:
      return truthOfValue(emitter, valueOf(emitter, operand));
  }
}

}  // namespace wick
