#include "wick/semantics/operations/type_of.h"

#include "wick/semantics/access.h"
#include "wick/semantics/general.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/types.h"

namespace wick {

Value* TypeOfValue::asValue(Emitter& emitter, const TypePtr& expected) {
  emitter.noteClassValue(object_->type(), /*is_exact=*/false);
  return emitter.emit(Op::TypeOf, {object_}, valueType());
}

TypePtr TypeOfValue::valueType() const {
  const TypePtr& type = object_->type();
  return AbstractType::create(Abstract::Class, {type->is<ClassType>() ? type : AnyType::get()});
}

Operand TypeOfValue::attr(Emitter& emitter, std::string_view name) {
  if (name != "__name__")
    return emitGetAttr(emitter, asValue(emitter, nullptr), name, emitter.range());
  return emitter.emit(Op::ClassName, {emitTypeOf(emitter, object_)}, StringType::get());
}

bool TypeOfValue::hasAttr(Emitter& emitter, std::string_view name) {
  return hasMember(emitter, valueType(), name);
}

void TypeOfValue::setAttr(Emitter& emitter, std::string_view name, const Operand& value) {
  emitSetAttr(emitter, asValue(emitter, nullptr), name, emitter.range(), value);
}

Operand TypeOfValue::call(Emitter& emitter, const Call& call) {
  return emitCall(emitter, asValue(emitter, nullptr), call);
}

Value* TypeOfValue::isSameAs(Emitter& emitter, const Operand& other) {
  Value* own = nullptr;
  if (const auto* peer = sugarAs<TypeOfValue>(other)) {
    own = emitTypeOf(emitter, peer->object_);
  } else if (const TypePtr type = other.sugar != nullptr ? instancesOf(*other.sugar) : nullptr) {
    own = emitClassObject(emitter, type);
  }
  return own != nullptr ? emitter.emit(Op::Is, {emitTypeOf(emitter, object_), own}, BoolType::get())
                        : nullptr;
}

Value* compareTypes(Emitter& emitter, const Operand& left, const Operand& right) {
  if (auto* type_of = sugarAs<TypeOfValue>(left)) return type_of->isSameAs(emitter, right);
  if (auto* type_of = sugarAs<TypeOfValue>(right)) return type_of->isSameAs(emitter, left);
  return nullptr;
}

}  // namespace wick
